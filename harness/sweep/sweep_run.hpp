#pragma once

#include "judge/case_runs.hpp"
#include "sweep/input_list.hpp"
#include "sweep/model_answers.hpp"

namespace umpire {

/// How much of a problem's inputs to sweep, and how.
struct SweepRequest {
  /// 0 for every input.
  size_t sample = 0;
  uint64_t seed = 1;
  /// A process for each input.
  bool fresh = false;
  /// If the sweep would take longer, a sample of about this length is swept instead. 0 for no bound.
  double budget_seconds = 0;
};

/// What is swept.
struct SweepSubject {
  const Solution& solution;
  const CaseLimits& limits;
  /// The sweep is checked against these.
  const std::vector<FailedTest>& failed_tests;
  /// If set, a search passes over such failures.
  std::function<bool(const FailedTest&)> is_in_doubt;
};

/// A sweep's figures, with what the report does not keep.
struct SweepOutcome {
  Sweep sweep;
  /// The first counterexample, whole.
  std::optional<FailedTest> smallest;
  /// The judge error that ended it; else empty.
  Message error;
  Messages notes;
  /// As in Graded.
  Strings searched;
};

/// Tries `inputs`, or the sample of them that is asked for. If it is stopped or meets a judge error, it returns what
/// was covered.
SweepOutcome sweep_inputs(TestRunner& runner, ThreadPool& pool, ModelAnswers& answers, const SweepSubject& subject,
                          const SweepRequest& request, const InputList& inputs);

}  // namespace umpire
