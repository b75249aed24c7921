#pragma once

// Tables as text: a case's input, an answer, and a query's result. docs/sql.md describes the form.

#include "support/text.hpp"

namespace umpire::query {

/// After a row: it ties with the row above. After the header: all the rows do.
constexpr std::string_view kTieMark = "~";
/// After a row: the other table does not have it there.
constexpr std::string_view kDifferenceMark = "←";

struct Cell {
  enum class Kind : uint8_t { null, number, text };

  Kind kind = Kind::null;
  std::string text;

  bool is_null() const { return kind == Kind::null; }
  bool operator==(const Cell&) const = default;
};

using Cells = std::vector<Cell>;

struct Table {
  struct Row {
    Cells cells;
    bool ties = false;
    bool differs = false;
  };

  /// Empty for a result.
  std::string name;
  Strings columns;
  std::vector<Row> rows;
  bool is_unordered = false;
};

/// As a server prints a number: with no zeros in front, and no plus.
bool spells_number(std::string_view text);

/// NULL, a number, or a text, in quotes only where it could be taken for something else.
std::string cell_text(const Cell& cell);
std::string row_text(const Cells& cells);
/// With the columns lined up.
std::string table_text(const Table& table);

/// Throws UserError, whose message starts with the line.
std::vector<Table> read_tables(std::string_view text);

}  // namespace umpire::query
