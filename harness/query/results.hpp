#pragma once

// Whether a query's result is the expected one.

#include "query/table.hpp"

namespace umpire::query {

/// What counts besides the rows.
struct ResultRules {
  /// Those of the answer's column names that count; "*" for all.
  Strings names;
  /// Whatever the answer's marks say.
  bool takes_any_order = false;
};

/// Throws UserError unless the text is one table.
Table read_result(std::string_view text);

/// Nothing if the result is right. It marks the rows of both that differ.
std::optional<Message> compare_results(Table& expected, Table& actual, const ResultRules& rules);

/// Whether it has any value but NULL.
bool finds_something(std::string_view result);

bool have_same_rows(const Table& one, const Table& other);

/// The two have the same rows, with their ties broken in opposite ways. This marks the ties in the first.
void mark_ties(Table& rising, const Table& falling);

}  // namespace umpire::query
