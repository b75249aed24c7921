#include "judge/case_runs.hpp"

#include "judge/ruling.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kMostFailuresExplained = 20;

Mark run_custom_grader(TestRunner& runner, const Group& group, const std::vector<Mark>& marks) {
  const Problem& problem = runner.problem();
  std::string input;
  for (const Mark& mark : marks) {
    const bool counts_as_crash =
        mark.verdict == Verdict::MLE || mark.verdict == Verdict::OLE || mark.verdict == Verdict::CE;
    if (mark.verdict != Verdict::SKIP)
      input += name_of(counts_as_crash ? Verdict::RTE : mark.verdict) + " " + std::to_string(mark.score) + "\n";
  }
  const CaseOutcome outcome = runner.run_tool(problem.grader, {.cases = {{input}},
                                                               .arguments = group.grader_arguments,
                                                               .limits = problem.limits.validation,
                                                               .output_bytes = kMiB});
  const Strings words = words_of(outcome.output);
  const std::optional<Verdict> verdict = words.size() == 2 ? verdict_named(words[0]) : std::nullopt;
  const std::optional<double> score = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
  if (outcome.ending.succeeded() && verdict && score) return {*verdict, *score};
  throw JudgeError("the grader must print a verdict and a score; it printed `" + excerpt(outcome.output, 100) +
                   "` and " + describe(outcome.ending));
}

/// Keeps the failures that are shown, and forgets what the fold did not count.
void keep_what_is_shown(const Problem& problem, std::map<size_t, TestRun>& failed, bool all_cases, CaseRuns& runs) {
  size_t failures = 0;
  for (size_t index = 0; index < runs.cases.size(); ++index) {
    CaseResult& test = runs.cases[index];
    if (!runs.card.counted[index] && !all_cases) test = {test.name};
    if (!is_failure(test.verdict)) continue;
    if (++failures > kMostFailuresExplained) {
      test.evidence.reset();
    } else {
      runs.failures.push_back({test_of(problem.cases[index]), std::move(failed[index])});
    }
  }
}

}  // namespace

CaseRuns run_cases(TestRunner& runner, ThreadPool& pool, const Solution& solution, const CaseLimits& limits,
                   bool all_cases, const std::string& submission) {
  const Problem& problem = runner.problem();
  const size_t count = problem.cases.size();
  CaseRuns runs{std::vector<CaseResult>(count)};
  std::vector<Mark> marks(count);
  std::vector<std::atomic<bool>> is_cut_off(count);
  std::atomic<size_t> done = 0;
  std::mutex mutex;
  std::map<size_t, TestRun> failed;

  const auto run_case = [&](size_t index) {
    const Case& stored = problem.cases[index];
    const Test test = test_of(stored);
    TestRun run;
    try {
      run = runner.run(solution, test, limits);
    } catch (const UnfitInput& error) {
      throw UserError(stored.input.path().string() + ": " + error.message());
    }
    try {
      marks[index].score = run.passed() ? accepted_score(problem, stored.max_score, run.feedback) : 0;
    } catch (const JudgeError& error) {
      run.ruling = {Verdict::JE, error.message()};
    }
    const Verdict verdict = marks[index].verdict = run.ruling.verdict;
    CaseResult& result = runs.cases[index] = case_result(stored.name, run);
    if (!run.passed() || (index == 0 && problem.is_interactive)) {
      result.evidence = evidence_of(problem, test, run);
      if (!run.passed()) result.evidence->hint = stored.hint;
    }
    if (run.passed()) return;
    run.output = excerpt(run.output, problem.is_interactive ? SIZE_MAX : 2 * kEvidenceBytes);
    const std::lock_guard lock(mutex);
    failed[index] = std::move(run);
    if (all_cases && verdict != Verdict::JE) return;
    for (const auto& [first, end] : cases_cut_off_by(problem, index, verdict)) {
      for (size_t later = first; later < end; ++later) is_cut_off[later] = true;
    }
  };
  const std::vector<size_t> order = running_order(problem);
  pool.for_each(count, [&](size_t place) {
    const size_t index = order[place];
    runs.cases[index].name = problem.cases[index].name;
    if (!is_cut_off[index]) run_case(index);
    if (!submission.empty())
      runner.request().notify(
          CaseFinished{submission, runs.cases[index].name, runs.cases[index].verdict, ++done, count});
  });
  runs.card = fold_marks(problem, marks, [&](const Group& group, const std::vector<Mark>& items) {
    return run_custom_grader(runner, group, items);
  });
  keep_what_is_shown(problem, failed, all_cases, runs);
  return runs;
}

}  // namespace umpire
