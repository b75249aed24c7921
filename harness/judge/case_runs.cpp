#include "judge/case_runs.hpp"

#include "sandbox/run.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kMostFailuresExplained = 20;

Mark run_custom_grader(Judge& judge, const Group& group, const std::vector<Mark>& marks) {
  std::string input;
  for (const Mark& mark : marks) {
    const bool counts_as_crash =
        mark.verdict == Verdict::MLE || mark.verdict == Verdict::OLE || mark.verdict == Verdict::CE;
    if (mark.verdict != Verdict::SKIP)
      input += name_of(counts_as_crash ? Verdict::RTE : mark.verdict) + " " + std::to_string(mark.score) + "\n";
  }
  Runner& grader = judge.tool(judge.problem().grader);
  Runner::Lease lease(grader);
  const Finished finished =
      run_to_end(lease.box(), grader.launch(judge.problem().limits.validation, group.grader_arguments), input);
  const Strings words = words_of(finished.output);
  const std::optional<Verdict> verdict = words.size() == 2 ? verdict_named(words[0]) : std::nullopt;
  const std::optional<double> score = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
  if (finished.ending.succeeded() && verdict && score) return {*verdict, *score};
  throw JudgeError("the grader must print a verdict and a score; it printed `" + excerpt(finished.output, 100) +
                   "` and " + describe(finished.ending));
}

/// So that one that does not compile is reported even if no case gets as far as needing it.
void prepare_validators(Judge& judge) {
  for (const fs::path& validator : judge.problem().output_validators) judge.tool(validator);
}

void drop_what_is_not_shown(CaseRuns& runs, bool all_cases) {
  size_t failures = 0;
  for (size_t index = 0; index < runs.cases.size(); ++index) {
    CaseResult& test = runs.cases[index];
    if (!runs.card.counted[index] && !all_cases) test = {test.name};
    if (is_failure(test.verdict) && ++failures > kMostFailuresExplained) test.evidence.reset();
  }
}

}  // namespace

CaseResult case_result(const std::string& name, const Trial& trial) {
  return {name,
          trial.ruling.verdict,
          trial.ending.cpu_seconds * 1000,
          trial.ending.wall_seconds * 1000,
          trial.ending.peak_memory_bytes / kKiB,
          trial.ruling.message,
          trial.metrics(),
          {},
          trial.ending.killed_for != KilledFor::nothing};
}

CaseRuns run_cases(Judge& judge, const Solution& solution, const CaseLimits& limits, bool all_cases,
                   const std::string& task) {
  const Problem& problem = judge.problem();
  const size_t count = problem.cases.size();
  prepare_validators(judge);
  CaseRuns runs{std::vector<CaseResult>(count)};
  std::vector<Mark> marks(count);
  std::vector<std::atomic<bool>> is_cut_off(count);
  std::atomic<size_t> done = 0;

  const auto run_case = [&](size_t index) {
    const Case& stored = problem.cases[index];
    const Test test = test_of(stored);
    Trial trial = run_trial(judge, solution, test, limits);
    try {
      marks[index].score = trial.passed() ? accepted_score(problem, stored.max_score, trial.feedback) : 0;
    } catch (const JudgeError& error) {
      trial.ruling = {Verdict::JE, error.what()};
    }
    marks[index].verdict = trial.ruling.verdict;
    CaseResult& result = runs.cases[index] = case_result(stored.name, trial);
    if (!trial.passed() || (index == 0 && problem.is_interactive)) {
      result.evidence = evidence_of(problem, test, trial);
      if (!trial.passed()) result.evidence->hint = stored.hint;
    }
    if (trial.passed() || (all_cases && trial.ruling.verdict != Verdict::JE)) return;
    for (const auto& [first, end] : cases_cut_off_by(problem, index, trial.ruling.verdict)) {
      for (size_t later = first; later < end; ++later) is_cut_off[later] = true;
    }
  };
  const std::vector<size_t> order = running_order(problem);
  judge.court().crew.for_each(count, [&](size_t place) {
    const size_t index = order[place];
    runs.cases[index].name = problem.cases[index].name;
    if (!is_cut_off[index]) run_case(index);
    if (!task.empty()) judge.court().listener.progress(task, ++done, count, -1);
  });
  runs.card = fold_marks(problem, marks, [&](const Group& group, const std::vector<Mark>& items) {
    return run_custom_grader(judge, group, items);
  });
  drop_what_is_not_shown(runs, all_cases);
  return runs;
}

}  // namespace umpire
