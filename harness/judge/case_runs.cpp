#include "judge/case_runs.hpp"

#include "judge/open_answers.hpp"
#include "judge/ruling.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kMostFailuresExplained = 20;
/// For a slower case, a round trip to the box is nothing.
constexpr double kQuickCaseSeconds = 0.01;
constexpr size_t kLargestSlice = 64;

Mark run_custom_grader(TestRunner& runner, const Group& group, const std::vector<Mark>& marks) {
  const Problem& problem = runner.problem();
  std::string input;
  for (const Mark& mark : marks) {
    const bool counts_as_crash =
        mark.verdict == Verdict::MLE || mark.verdict == Verdict::OLE || mark.verdict == Verdict::CE;
    if (mark.verdict != Verdict::SKIP)
      input += name_of(counts_as_crash ? Verdict::RTE : mark.verdict) + " " + std::to_string(mark.score) + "\n";
  }
  const CaseOutcome outcome = runner.run_tool(problem.grader, {{.cases = {{input}},
                                                                .arguments = group.grader_arguments,
                                                                .limits = problem.limits.validation,
                                                                .output_bytes = kMiB}});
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
    if (!runs.card.counted[index] && !all_cases) {
      test = {test.name};
      runs.checks.erase(index);
    }
    if (!is_failure(test.verdict)) continue;
    if (++failures > kMostFailuresExplained) {
      test.evidence.reset();
    } else {
      runs.failures.push_back({test_of(problem.cases[index]), std::move(failed[index])});
    }
  }
}

/// Whether two cases can go into one job.
bool run_alike(const Case& one, const Case& other) {
  const auto is_plain = [](const Case& test) {
    return test.files.empty() && test.input.is_small() && test.answer.is_small();
  };
  return is_plain(one) && is_plain(other) && *one.settings == *other.settings;
}

/// Hands the cases out to the pool's threads: one at a time, or in slices while they are quick.
class CaseRunner {
 public:
  CaseRunner(TestRunner& runner, ThreadPool& pool, AnswerChecker& checker, const Solution& solution,
             const CaseLimits& limits, const CaseChoice& choice, const std::string& submission)
      : runner_(runner),
        pool_(pool),
        checker_(checker),
        solution_(solution),
        limits_(limits),
        all_cases_(choice.all_cases),
        submission_(submission) {
    if (!choice.scopes.empty()) leave_out_all_but(choice.scopes);
    for (const Reference& reference : problem_.references) {
      for (const Expectation& rule : reference.expectations) {
        if (!rule.message.empty()) sought_messages_.push_back(rule.message);
      }
    }
  }

  CaseRuns run() {
    if (order_.size() == 1) {
      run_slice(take_slice(1));
    } else {
      pool_.run([this] { return [this, size = size_t{1}]() mutable { return take_and_run(size); }; });
    }
    runs_.card = fold_marks(problem_, marks_, [&](const Group& group, const std::vector<Mark>& items) {
      return run_custom_grader(runner_, group, items);
    });
    keep_what_is_shown(problem_, failed_, all_cases_, runs_);
    runs_.has_unused_score = has_unused_score_;
    return std::move(runs_);
  }

 private:
  /// Of indices among the problem's cases.
  using Slice = std::span<const size_t>;

  void leave_out_all_but(const Strings& scopes) {
    for (std::atomic<bool>& is_cut_off : is_cut_off_) is_cut_off = true;
    for (const std::string& scope : scopes) {
      const Pattern pattern = glob_pattern(scope);
      for (size_t i = 0; i < order_.size(); ++i) {
        if (pattern.found_in(problem_.cases[i].name)) is_cut_off_[i] = false;
      }
    }
  }

  bool take_and_run(size_t& size) {
    const Slice slice = take_slice(size);
    if (slice.empty()) return false;
    // Not by the clock, which would also count any wait for a worker.
    double seconds = 0;
    const Slice rest = slice.subspan(run_slice(slice, &seconds));
    const bool were_quick = rest.empty() && seconds < kQuickCaseSeconds * static_cast<double>(slice.size());
    size = were_quick ? std::min(4 * size, kLargestSlice) : 1;
    // These may be slow too, so any thread that has run out of work takes a share.
    if (!rest.empty()) pool_.for_each(rest.size(), [&](size_t i) { run_slice(rest.subspan(i, 1)); });
    return true;
  }

  Slice take_slice(size_t size) {
    const std::lock_guard lock(mutex_);
    const Slice rest = Slice(order_).subspan(taken_);
    size = std::min(size, (rest.size() + static_cast<size_t>(pool_.jobs()) - 1) / static_cast<size_t>(pool_.jobs()));
    size_t count = std::min<size_t>(size, 1);
    while (count < size && is_cut_off_[rest[count]] == is_cut_off_[rest[0]] &&
           run_alike(problem_.cases[rest[0]], problem_.cases[rest[count]]))
      ++count;
    taken_ += count;
    return rest.first(count);
  }

  /// Gives how many it got through, which is at least one, and adds the time that they computed to `seconds`.
  size_t run_slice(Slice slice, double* seconds = nullptr) {
    size_t done = 0;
    for (; done < slice.size() && is_cut_off_[slice[done]]; ++done) announce(slice[done]);
    std::vector<Test> tests;
    for (const size_t index : slice.subspan(done)) tests.push_back(test_of(problem_.cases[index]));
    std::vector<TestRun> runs;
    try {
      if (!tests.empty()) runs = runner_.run_apart(solution_, tests, limits_);
    } catch (const UnfitInput& error) {
      if (tests.size() > 1) return done + run_slice(slice.subspan(done, 1));  // To find out which.
      throw UserError(problem_.cases[slice[done]].input.path().string() + ": " + error.message());
    }
    for (size_t i = 0; i < runs.size(); ++i) {
      if (seconds != nullptr) *seconds += runs[i].ending.cpu_seconds - runs[i].ending.inherited_seconds;
      if (!is_cut_off_[slice[done]]) record(slice[done], tests[i], std::move(runs[i]));
      announce(slice[done++]);
    }
    return done;
  }

  /// True if the failure is not to count.
  bool set_aside_if_doubted(size_t index, const Test& test, const TestRun& run) {
    const Case& stored = problem_.cases[index];
    if (!problem_.is_unofficial || stored.is_sample() || run.passed() || run.ruling.verdict >= Verdict::CE)
      return false;
    const AnswerCheck check = checker_.check_failure(test, run.ruling.verdict);
    const std::lock_guard lock(mutex_);
    runs_.checks[index] = check;
    if (check.doubt().empty()) return false;
    marks_[index] = {Verdict::AC, stored.max_score};
    CaseResult& result = runs_.cases[index] = case_result(stored.name, run);
    result.verdict = Verdict::SKIP;
    result.message = say("The input or its answer is in doubt: {}", check.doubt());
    if (runs_.checks.size() <= kMostFailuresExplained) result.evidence = evidence_of(problem_, test, run);
    return true;
  }

  void record(size_t index, const Test& test, TestRun run) {
    const Case& stored = problem_.cases[index];
    withhold_doubtful_verdict(problem_, test, run);
    if (set_aside_if_doubted(index, test, run)) return;
    try {
      marks_[index] = mark_of(problem_, stored, run);
      if (problem_.scoring.no_points_rejects && run.passed() && gives_score(run.feedback) && stored.max_score > 0 &&
          marks_[index].score == 0)
        run.ruling = {Verdict::WA, say("the checker gave no points")};
    } catch (const JudgeError& error) {
      run.ruling = {Verdict::JE, error.message()};
    }
    const Verdict verdict = marks_[index].verdict = run.ruling.verdict;
    CaseResult& result = runs_.cases[index] = case_result(stored.name, run);
    if (run.passed() && gives_score(run.feedback) && stored.max_score > 0 && std::isfinite(stored.max_score))
      result.share = std::clamp(marks_[index].score / stored.max_score, 0.0, 1.0);
    for (const std::string& sought : run.feedback.contains("judgemessage.txt") ? sought_messages_ : Strings{}) {
      if (contains(run.feedback.at("judgemessage.txt"), sought)) result.found_messages.push_back(sought);
    }
    if (!problem_.is_scoring && gives_score(run.feedback)) has_unused_score_ = true;
    if (!run.passed() || (index == 0 && problem_.is_interactive)) {
      result.evidence = evidence_of(problem_, test, run);
      if (!run.passed()) result.evidence->hint = stored.hint;
      result.evidence->is_for_judges = is_for_judges(problem_, stored);
    }
    if (run.passed()) return;
    run.output = excerpt(run.output, problem_.is_interactive ? SIZE_MAX : 2 * kEvidenceBytes);
    const std::lock_guard lock(mutex_);
    failed_[index] = std::move(run);
    if (all_cases_ && verdict != Verdict::JE) return;
    for (const auto& [first, end] : cases_cut_off_by(problem_, index, verdict)) {
      for (size_t later = first; later < end; ++later) is_cut_off_[later] = true;
    }
  }

  void announce(size_t index) {
    CaseResult& result = runs_.cases[index];
    result.name = problem_.cases[index].name;
    if (!submission_.empty())
      runner_.request().notify(CaseFinished{submission_, result.name, result.verdict, ++done_, order_.size()});
  }

  TestRunner& runner_;
  ThreadPool& pool_;
  AnswerChecker& checker_;
  const Solution& solution_;
  const CaseLimits& limits_;
  bool all_cases_;
  const std::string& submission_;
  const Problem& problem_ = runner_.problem();
  const std::vector<size_t> order_ = running_order(problem_);
  CaseRuns runs_{std::vector<CaseResult>(order_.size())};
  std::vector<Mark> marks_ = std::vector<Mark>(order_.size());
  std::vector<std::atomic<bool>> is_cut_off_ = std::vector<std::atomic<bool>>(order_.size());
  Strings sought_messages_;
  std::atomic<bool> has_unused_score_ = false;
  std::atomic<size_t> done_ = 0;
  std::mutex mutex_;
  size_t taken_ = 0;
  std::map<size_t, TestRun> failed_;
};

}  // namespace

CaseRuns run_cases(TestRunner& runner, ThreadPool& pool, AnswerChecker& checker, const Solution& solution,
                   const CaseLimits& limits, const CaseChoice& choice, const std::string& submission) {
  return CaseRunner(runner, pool, checker, solution, limits, choice, submission).run();
}

}  // namespace umpire
