#pragma once

// What a query compares its columns with, as far as its words show. A wrong guess only makes tests weaker.

#include "query/schema.hpp"

namespace umpire::query {

/// A constant, and the expression that it is compared with.
struct Condition {
  SqlToken constant;
  /// That expression's names, functions and formats, in lower case. An alias adds those of what it stands for.
  Strings words;
  /// It is a pattern, as LIKE takes it, for the whole of a column's value.
  bool is_pattern = false;
};

struct Conditions {
  std::vector<Condition> constants;
  /// The names on either side of each `a = b`.
  std::vector<std::pair<std::string, std::string>> joins;
  /// Every text that spells a date, wherever it stands; and every number of days in an INTERVAL.
  Strings dates;
  std::vector<int> intervals;
  /// The numbers that a COUNT is compared with.
  std::vector<size_t> counts;
  /// The names, in lower case, within UPPER and LOWER.
  Strings recased;
};

void add_conditions(std::string_view query, Conditions& conditions);

}  // namespace umpire::query
