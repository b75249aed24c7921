#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// A run for each input, or fewer if it has had to give up on one for want of time. An input that kills or stalls a
/// reused process is run in one of its own, and the rest go on. Throws StateKept if a reused process writes files,
/// and NotResumed.
RunList run_slice(TestRunner& runner, const Solution& solution, TestRunner::Texts inputs, TestRunner::Texts answers,
                  const CaseLimits& limits, Reuse reuse);

}  // namespace umpire
