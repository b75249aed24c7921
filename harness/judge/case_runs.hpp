#pragma once

#include "judge/answer_checker.hpp"
#include "judge/scoring.hpp"
#include "judge/test_runner.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// A test that a solution failed in a process of its own.
struct FailedTest {
  Test test;
  TestRun run;
};

/// What came of running a solution on a package's cases, in their order.
struct CaseRuns {
  std::vector<CaseResult> cases;
  Scorecard card;
  /// Those that have evidence, by their place among the cases.
  std::vector<FailedTest> failures;
  /// By the index of each unofficial case that the solution did not pass: what the accepted solutions make of it. One
  /// that is in doubt has the verdict SKIP, and costs no points.
  std::map<size_t, AnswerCheck> checks;
  /// A validator gave a score in a problem that has none.
  bool has_unused_score = false;
};

/// Which cases are run. GradeOptions has the same fields.
struct CaseChoice {
  /// Goes on in a group that has failed.
  bool all_cases = false;
  /// Globs of the only cases to run; empty for all.
  Strings scopes;
};

/// Runs a solution on the problem's cases, in parallel. Events are sent for `submission`, unless that is empty.
CaseRuns run_cases(TestRunner& runner, ThreadPool& pool, AnswerChecker& checker, const Solution& solution,
                   const CaseLimits& limits, const CaseChoice& choice, const std::string& submission);

}  // namespace umpire
