#pragma once

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// How large an input is.
struct Bulk {
  /// Its numbers, characters and rows.
  size_t items = 0;
  /// The number that is farthest from zero.
  Number magnitude = 0;
};

Bulk bulk_of(const Rules& rules, const Value& input);

/// Fewer items and characters; then values nearer zero, the earlier ones first.
bool is_smaller(const Rules& rules, const Value& one, const Value& other);

/// Tries inputs on the solution.
struct Oracle {
  /// The first that fails in the way that is to be kept.
  std::function<std::optional<size_t>(const Strings& inputs)> first_failing;
  /// How many inputs cost about as much as one. What is found depends on it, so it must not depend on the machine.
  size_t width = 1;
  /// How many inputs may be tried.
  size_t budget = 1000;
};

/// The smallest failing input that was found, and whether the budget let every step be tried.
struct Shrunk {
  Value input;
  /// False if the budget ran out while smaller ones were left to try.
  bool is_finished = true;
};

/// The smallest failing input that can be reached from this one. Every input that it tries obeys the rules.
Shrunk shrink(const Rules& rules, Value failing, const Oracle& oracle);

}  // namespace umpire::inputs
