#pragma once

// How a program's time grows with the size of its input.

#include <functional>

#include "judge/diagnosis.hpp"

namespace umpire {

/// How one run on an input of some size ended.
struct SizedRun {
  enum class End : uint8_t {
    finished,
    too_slow,
    /// There is no valid input of that size, or the program failed on it.
    unusable,
  };

  End end = End::unusable;
  double cpu_seconds = 0;
};

/// Runs the program on an input of a size, for at most so many seconds.
using SizedRunner = std::function<SizedRun(double size, double seconds)>;

/// A law that the times follow.
struct Growth {
  /// Ascending, with the size for the items.
  std::vector<Timing> timings;
  /// The slope at the largest sizes, once the time to start is taken off.
  double exponent = 0;
  /// Each step of n multiplies the time by about as much.
  bool is_exponential = false;
  double start_up_seconds = 0;

  /// Beyond the last timing.
  double seconds_at(double size) const;
};

/// Tries larger and larger sizes up to `largest`, until the runs are long enough to measure. Nothing if they never are,
/// or follow no law.
std::optional<Growth> measure_growth(const SizedRunner& run, double largest);

/// "n²", "n or n log n"
Message growth_name(const Growth& growth);

}  // namespace umpire
