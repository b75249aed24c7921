#pragma once

#include "query/table.hpp"

namespace umpire::query {

/// `<`, `<=`, `==` and so on, as the outcomes of a comparison that each allows.
struct Relation {
  bool less = false;
  bool equal = false;
  bool greater = false;

  Relation reversed() const { return {greater, equal, less}; }
};

constexpr Relation kAtLeast{.equal = true, .greater = true};
constexpr Relation kAtMost{.less = true, .equal = true};

/// A text as the server compares it: without case or accents.
std::string collated(const std::string& text);

/// Whether it holds. As in a CHECK, a NULL passes.
bool holds(const Cell& left, Relation relation, const Cell& right);
/// As a key sees it: texts are the same in any case.
bool is_same_value(const Cell& one, const Cell& other);

/// One column of a table, and the values that it may hold.
struct Column {
  enum class Kind : uint8_t { whole, real, text, date, datetime, time };
  struct Bound {
    Relation relation;
    Cell value;
    /// The rule as it is written.
    std::string rule;
  };

  std::string name;
  /// As CREATE TABLE has it.
  std::string type;
  Kind kind = Kind::text;
  /// Of a text, in characters; of a number, the digits after its point.
  size_t most_length = SIZE_MAX;
  bool is_nullable = true;
  /// Empty if it may be any.
  Cells choices;
  std::vector<Bound> bounds;

  bool is_numeric() const { return kind == Kind::whole || kind == Kind::real; }
  bool has_days() const { return kind == Kind::date || kind == Kind::datetime; }
  /// In the one spelling that this column has for it. Nothing if it is not of its type.
  std::optional<Cell> value_of(std::string_view text) const;
  /// For a value of its type.
  std::optional<Message> fault_in(const Cell& value) const;
};

/// From a type such as `DECIMAL(5, 2)`. Throws UserError if umpire cannot make values of it.
Column column_of(std::string name, const std::string& type);

}  // namespace umpire::query
