#pragma once

#include "inputs/shrink/shrink.hpp"
#include "sweep/failure_finder.hpp"

namespace umpire {

/// Long enough for any small input, given how long a process takes to start.
inline double brief_limit(double start_up_seconds) { return 0.25 + 2 * start_up_seconds; }

/// The ways to see an input as values that can be taken out and lowered.
std::vector<inputs::Rules> views_of(const Problem& problem, const std::string& input);

/// By the rules if there are any, else by its bytes.
inputs::Bulk bulk_of_text(const Problem& problem, const std::string& input);

/// So small that running out of time or memory on it is a hang, and no matter of efficiency.
inline bool is_tiny(const inputs::Bulk& bulk) { return bulk.items <= 100 && bulk.magnitude <= 1000; }

/// A failure after shrinking, with a word on how that went.
struct Smallest {
  /// Confirmed, with both programs run alone. Nothing if no smaller input was found that fails in the same way.
  std::optional<FailedTest> failure;
  /// What was done, or why nothing was.
  Message remark;
};

/// Shrinks within the rules, or else under the input validators.
Smallest shrink_failure(FailureFinder& finder, const FailedTest& failure, double start_up_seconds);

}  // namespace umpire
