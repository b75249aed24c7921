#include "inputs/check/range.hpp"

namespace umpire::inputs {
namespace {

constexpr Range kUndefined = {kHuge, -kHuge};

/// For an operation that is monotone in each operand.
template <class Operation>
Range over_corners(const Range& left, const Range& right, Operation operation) {
  if (left.is_exact() && right.is_exact()) return Range::exactly(operation(left.least, right.least));
  const auto [least, most] = std::minmax({operation(left.least, right.least), operation(left.least, right.most),
                                          operation(left.most, right.least), operation(left.most, right.most)});
  return {least, most};
}

Number floored_remainder(Number dividend, Number divisor) {
  const Number rest = std::fmod(dividend, divisor);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

bool is_bounded(const Range& range) { return range.least > -kHuge && range.most < kHuge; }

Range quotient(const Range& left, const Range& right, bool is_real) {
  if (right.least <= 0 && right.most >= 0) return right.is_exact() ? kUndefined : Range{};
  // "No bound" must not shrink into one.
  const auto divide = [&](Number dividend, Number divisor) {
    if (std::abs(dividend) >= kHuge) return divisor > 0 ? dividend : -dividend;
    return is_real ? dividend / divisor : (dividend - floored_remainder(dividend, divisor)) / divisor;
  };
  return over_corners(left, right, divide);
}

Range remainder_of(const Range& left, const Range& right, bool is_real) {
  if (right.is_exact() && right.least == 0) return kUndefined;
  if (right.is_exact() && is_bounded(left) && left.most - left.least < std::abs(right.least)) {
    const Range ends{floored_remainder(left.least, right.least), floored_remainder(left.most, right.least)};
    if (!ends.is_empty()) return ends;
  }
  return right.least > 0 ? Range{0, right.most - (is_real ? 0 : 1)} : Range{};
}

Range absolute_of(const Range& range) {
  return {std::max({range.least, -range.most, 0.0L}), std::max(range.most, -range.least)};
}

Range power_of(const Range& base, const Range& exponent, bool is_real) {
  const auto raise = [&](Number one, Number other) {
    const Number power = std::pow(one, other);
    return std::isnan(power) || (one == 0 && other < 0) ? 0 : is_real ? power : std::floor(power);
  };
  if ((base.is_exact() && exponent.is_exact()) || base.least >= 1 || (base.least >= 0 && exponent.least > 0))
    return over_corners(base, exponent, raise);
  if (!exponent.is_exact() || exponent.least < 1 || exponent.least != std::floor(exponent.least)) return {};
  return over_corners(std::fmod(exponent.least, 2) == 0 ? absolute_of(base) : base, exponent, raise);
}

Range unrounded(Expr::Op op, bool is_real, const Range& left, const Range& right) {
  using enum Expr::Op;
  switch (op) {
    case add:
    case sum:
      return {left.least <= -kHuge || right.least <= -kHuge ? -kHuge : left.least + right.least,
              left.most >= kHuge || right.most >= kHuge ? kHuge : left.most + right.most};
    case subtract:
      return unrounded(add, is_real, left, {-right.most, -right.least});
    case multiply:
      return over_corners(left, right, std::multiplies());
    case divide:
      return quotient(left, right, is_real);
    case remainder:
      return remainder_of(left, right, is_real);
    case power:
      return power_of(left, right, is_real);
    case least:
    case least_of:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    case greatest:
    case greatest_of:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
    default:
      return absolute_of(left);
  }
}

/// Only exact values are sure to be related: a range may stand for a division by 0 too.
Range truth_of(const Range& left, Relation relation, const Range& right) {
  if (!may_relate(left, relation, right)) return Range::exactly(0);
  return {left.is_exact() && right.is_exact() ? 1.0L : 0.0L, 1};
}

}  // namespace

Range calculate(Expr::Op op, bool is_real, const Range& left, const Range& right) {
  if (op >= Expr::Op::less && op <= Expr::Op::unequal) return truth_of(left, Expr::relation_of(op), right);
  if (left.is_empty() || right.is_empty()) return kUndefined;
  const Range result = unrounded(op, is_real, left, right);
  // Programs calculate in doubles.
  const auto rounded = [&](Number number) {
    return std::abs(number) > 1e300L ? std::copysign(kHuge, number) : is_real ? static_cast<double>(number) : number;
  };
  return {rounded(result.least), rounded(result.most)};
}

bool may_relate(const Range& left, Relation relation, const Range& right) {
  if (left.is_empty() || right.is_empty()) return false;
  switch (relation) {
    case Relation::less:
      return left.least < right.most;
    case Relation::at_most:
      return left.least <= right.most;
    case Relation::equal:
      return !(left & right).is_empty();
    case Relation::unequal:
      return !left.is_exact() || !right.is_exact() || left.least != right.least;
    default:
      return may_relate(right, mirrored(relation), left);
  }
}

}  // namespace umpire::inputs
