#pragma once

// From the facts of a run to its verdict. Nothing here starts a process.

#include "judge/scoring.hpp"
#include "judge/test.hpp"

namespace umpire {

constexpr size_t kEvidenceBytes = 2000;

/// What the sandbox enforces. It lets a run go a little past the time limit, to tell a borderline one.
RunLimits sandbox_limits(const CaseLimits& limits);

/// All that a case's verdict depends on besides its input, its answer and its outcome.
struct CaseRules {
  const Problem& problem;
  /// Null if no program gave the output.
  const ProgramSource* program;
  const CaseSettings& settings;
  const CaseLimits& limits;
  /// If not, AC means only that it ran to its end.
  bool judges_output = true;
};

TestRun rule_on_case(const CaseRules& rules, std::string_view input, std::string_view answer, CaseOutcome outcome);

bool exceeds_memory(const Ending& ending, const CaseLimits& limits, const ProgramSource& program);

/// AC if the process itself did nothing wrong. `overhead_mib` is the language's own memory.
Ruling rule_on_run(const Ending& ending, const CaseLimits& limits, double overhead_mib, bool said_out_of_memory);

Ruling rule_on_validator(const ValidatorOutcome& validator);

/// The verdict of a dialogue.
Ruling rule_on_both(const Ruling& run, const Ruling& validator, bool validator_ended_first);

/// What an accepted case earns, by the files that its validator left. Throws JudgeError if they break the format's
/// rules.
double accepted_score(const Problem& problem, double max_score, const Files& feedback);

bool gives_score(const Files& feedback);

/// What a run of one of the package's cases counts for. Throws JudgeError for a score that has no place.
Mark mark_of(const Problem& problem, const Case& test, const TestRun& run);

/// Reads metrics.txt. A line that is not a name and a number is left out.
Metrics parse_metrics(std::string_view text);

}  // namespace umpire
