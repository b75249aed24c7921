#pragma once

#include "judge/scoring.hpp"
#include "judge/test_runner.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// A test that a solution failed in a process of its own.
struct FailedTest {
  Test test;
  TestRun run;
};

struct CaseRuns {
  std::vector<CaseResult> cases;
  Scorecard card;
  /// Those that have evidence, by their place among the cases.
  std::vector<FailedTest> failures;
};

/// Runs a solution on the problem's cases, in parallel. Events are sent for `submission`, unless that is empty.
CaseRuns run_cases(TestRunner& runner, ThreadPool& pool, const Solution& solution, const CaseLimits& limits,
                   bool all_cases, const std::string& submission);

}  // namespace umpire
