#pragma once

#include <map>

#include "inputs/check/range.hpp"

namespace umpire::inputs {

/// Whole numbers that are used up. They are kept as runs, so that the next free one is found at once.
class Taken {
 public:
  void add(Number tick);
  /// The first from `tick` on that is free, going up for 1 and down for -1.
  Number next_free(Number tick, int direction) const;

 private:
  std::map<Number, Number> last_by_first_;
};

/// The values that one number or length may take, given those chosen so far. It holds every one that can lead to a
/// valid input, and few others.
struct Domain {
  /// Values are counted in ticks, of which this many make 1.
  Number scale = 1;
  /// Ascending and apart. Each has every `step`th tick, from its least to its most.
  std::vector<Range> spans;
  Number step = 1;
  std::vector<const Taken*> taken;
  /// For what the spans cannot say. It may be empty.
  std::function<bool(Number value)> admits;
  /// No rule bounds it, on one side at least.
  bool is_open = false;
  /// It is a real number that may lie between the ticks too.
  bool is_dense = false;
  /// The more it takes, the less is left of a sum for those after it.
  bool is_shared = false;

  Number tick_of(Number value) const { return std::rint(value * scale); }
  Number value_of(Number tick) const { return scale == 1 ? tick : static_cast<double>(tick / scale); }

  /// The ticks of one of its spans that are within `allowed`.
  Range part_of(const Range& span, const Range& allowed) const;
  void keep_within(const Range& allowed);

  // These three go by the spans alone.
  Number count() const;
  Number tick_at(Number rank) const;
  /// Of the first tick that is not below this one, or else of the last.
  Number rank_of(Number tick) const;

  std::optional<Number> nearest(Number tick) const;
  /// The values in turn, from the one nearest zero.
  std::optional<Number> simplest_after(const std::optional<Number>& value) const;

 private:
  std::optional<Number> scan(Number tick, int direction, Number farthest = kHuge) const;
};

}  // namespace umpire::inputs
