#pragma once

#include <set>

#include "sweep/backwards.hpp"
#include "sweep/failure_finder.hpp"
#include "sweep/model_reach.hpp"

namespace umpire {

/// What bounds a run through inputs of growing size.
struct ClimbOptions {
  uint64_t seed = 1;
  /// That the whole search may take.
  double seconds = 0;
  /// For the model, on small inputs.
  double brief_seconds = 0;
  std::function<bool()> is_out_of_time;
  /// Told of each input that the solution was run on, and whether the model answered it.
  std::function<void(const std::string& input, bool is_answered)> count;
  /// It makes the inputs of a problem that has no rules.
  const BackwardsValidator* validator = nullptr;
};

/// The times at each size, and the failure that ended them, if any.
struct Climb {
  std::vector<Timing> timings;
  /// The solution's, in a process of its own and under the real limits.
  std::optional<FailedTest> failure;
  /// Why it fell short of the largest inputs; else empty.
  Message shortfall;
  std::set<std::string> unbounded;
};

/// Runs ever larger inputs against the limits, up to the largest that the rules or the validator allow. `model` is null
/// if there is none.
Climb climb_sizes(FailureFinder& finder, ThreadPool& pool, const Model::Checked* model, ModelReach& reach,
                  const ClimbOptions& options);

}  // namespace umpire
