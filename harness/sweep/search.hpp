#pragma once

#include "sweep/sweep_inputs.hpp"
#include "sweep/sweep_run.hpp"

namespace umpire {

/// How long to look for a counterexample, and from which seed.
struct SearchRequest {
  /// For finding a failure. It is overrun only to reach the largest size, and to shrink what was found.
  double seconds = 10;
  uint64_t seed = 1;
};

/// Throws UserError unless the problem has a way to make inputs.
void require_searchable(const Problem& problem);

/// Looks for one input that the solution fails, and shrinks it. `model` is null if there is none, or none is needed.
/// If it is stopped or meets a judge error, it returns what was covered.
SweepOutcome search_for_failure(TestRunner& runner, ThreadPool& pool, SweepInputs& inputs, Model* model,
                                const SweepSubject& subject, const SearchRequest& request);

}  // namespace umpire
