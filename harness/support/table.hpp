#pragma once

#include "support/text.hpp"

namespace umpire {

/// Where a cell lies in its text, with its quotes and padding.
struct CellSpan {
  size_t begin = 0;
  size_t end = 0;
};

/// One row of a table.
struct TableRow {
  /// Where it starts in the text, from 1.
  size_t line = 0;
  Strings cells;
  /// The spaces that were trimmed from the front of each cell, where tabs part them and so no space is padding.
  std::vector<size_t> indents;
  /// Quotes around a cell may then be there only for its commas.
  bool is_csv = false;
  char separator = ',';
  std::vector<CellSpan> spans;
};

/// Reads a table as a spreadsheet saves it or a web page gives it: cells separated by tabs, commas or
/// semicolons, or Markdown. A separator inside quotes or brackets is part of its cell. Cells are
/// trimmed and blank rows left out. A spreadsheet's quoting is undone; plain "quotes" around a cell stay.
std::vector<TableRow> parse_table(std::string_view text);

/// The same, where the separator is known.
std::vector<TableRow> parse_table(std::string_view text, char separator);

/// A cell without the quotes around it.
std::string bare_cell(const std::string& cell);

}  // namespace umpire
