#pragma once

// An input that may be invalid, or an answer that may be wrong, never gives a verdict.

#include "judge/answer_checker.hpp"
#include "sweep/sweep_run.hpp"

namespace umpire {

/// Whether a sweep's inputs come from rules that lack some of the statement's constraints.
bool are_inputs_doubtful(const Problem& problem, const SweepRequest& request);

/// Whether the failure's answer is one of several, or is disputed by a witness. `digest` is the solution's.
bool is_answer_in_doubt(const Problem& problem, AnswerChecker& checker, const std::string& digest,
                        const FailedTest& failure);

/// Turns the counterexamples into differences if the first is in doubt, and says why. `digest` is the solution's.
void weigh_counterexamples(const Problem& problem, AnswerChecker& checker, bool inputs_are_doubtful,
                           const std::string& digest, SweepOutcome& outcome);

}  // namespace umpire
