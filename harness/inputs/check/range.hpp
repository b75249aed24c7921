#pragma once

// Arithmetic on what is known of a number. A result holds every value that the operands could give.

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// The numbers from `least` to `most`, both included.
struct Range {
  Number least = -kHuge;
  Number most = kHuge;

  static Range exactly(Number number) { return {number, number}; }
  bool is_exact() const { return least == most; }
  bool is_empty() const { return least > most; }
  Range operator&(const Range& other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
};

/// `right` is ignored by Op::absolute. Whole numbers divide downwards, and dividing by 0 gives an empty range,
/// for which no comparison holds.
Range calculate(Expr::Op op, bool is_real, const Range& left, const Range& right);

/// Whether some two of their values are so related.
bool may_relate(const Range& left, Relation relation, const Range& right);

}  // namespace umpire::inputs
