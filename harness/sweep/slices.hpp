#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// How some inputs are to be run.
struct Slicing {
  CaseLimits limits;
  Reuse reuse = Reuse::none;
  Output output = Output::judged;
  /// A reused process is cut short after this long; 0 for no bound.
  double longest_seconds = 0;
  /// Whether to return at the first failure, and after each process, with the runs so far.
  bool returns_early = false;
};

/// The one loop that has a process serve many inputs, and falls back on a process for each. An input that kills or
/// stalls a reused process is run alone, and the rest go on. It gives a run for each input, or fewer if it has had to
/// give up on one for want of time. Throws StateKept if a reused process writes files, and NotResumed.
RunList run_slice(TestRunner& runner, const Solution& solution, TestRunner::Texts inputs, TestRunner::Texts answers,
                  const Slicing& how);

}  // namespace umpire
