#include "gradebook/kept_grades.hpp"

#include <fmt/format.h>

#include "diagnose/diagnose.hpp"
#include "judge/input_validation.hpp"
#include "problem/tool_files.hpp"
#include "report/json.hpp"
#include "support/digest.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

/// Covers all but the submission that a result depends on.
std::string conditions_digest(const Problem& problem, const AssessOptions& options, const std::string& language,
                              bool is_unconfined) {
  const Limits& limits = problem.limits;
  Digest digest;
  digest.add(umpire_version()).add(language).add(problem.digest);
  digest.add(
      fmt::format("{} {} {} {}", limits.time_seconds, limits.memory_mib, options.grading.all_cases, is_unconfined));
  if (!limits.by_language.empty()) digest.add(language_limits_setting(limits.by_language));
  if (options.sweep) {
    digest.add(fmt::format("{} {} {}", options.sweep->sample, options.sweep->seed, options.sweep->fresh));
    std::vector<fs::path> programs = input_validators_of(problem);
    programs.push_back(problem.sweep.enumerator);
    programs.insert(programs.end(), problem.sweep.random.begin(), problem.sweep.random.end());
    for (const fs::path& program : programs) digest.add_files(program.empty() ? Files{} : read_files(program));
  }
  // A sweep's answers, an inferred time limit and the doubts about unofficial tests come from these.
  for (const Reference& reference : problem.references) {
    if (limits.time_seconds == 0 || problem.is_unofficial || (options.sweep && &reference == model_reference(problem)))
      digest.add_files(read_files(reference.path));
  }
  return digest.hex();
}

/// One that the result fails, and that the student may see. A compile error needs none.
std::optional<NamedTest> public_failure(OpenProblem& open, const Result& result) {
  if (result.sweep && !result.sweep->counterexamples.empty()) {
    const Counterexample& example = result.sweep->counterexamples[0];
    if (example.is_public && !example.is_cut) return own_test(open.runner, &open.model, "input", example.input);
  }
  const CaseResult* failure = result.first_failure();
  if (failure == nullptr || !failure->is_public()) return {};
  const auto test = std::ranges::find(open.problem.cases, failure->name, &Case::name);
  return NamedTest{failure->name, test_of(*test), Output::judged,
                   failure->evidence && failure->evidence->is_for_judges};
}

}  // namespace

Result read_kept(const Journal& journal, const Kept& kept) {
  std::optional<Result> result = kept.failure ? *kept.failure : result_from_json(journal.read(kept.key));
  if (!result) throw JudgeError("the journal was changed during the run. Run it again with --regrade.");
  return std::move(*result);
}

KeptGrades::KeptGrades(const OpenProblems& problems, Journal& journal, const ClassOptions& options, bool is_unconfined)
    : problems_(problems), journal_(journal), options_(options) {
  for (const auto& open : problems) {
    const std::string& language = open->runner.request().language;
    Conditions& own =
        conditions_.emplace_back(Conditions{options.grading, {.grading = {.all_cases = true, .reports_cases = false}}});
    own.digest = conditions_digest(open->problem, own.options, language, is_unconfined);
    own.every_case_digest = conditions_digest(open->problem, own.every_case, language, is_unconfined);
    if (open->problem.limits.time_seconds > 0) continue;
    // Inferred again, the limit could differ from the one that earlier results were graded under.
    const Kept inferred = keep(digest_of("time limit " + own.every_case_digest),
                               [&] { return Result{.verdict = Verdict::AC, .limits = open->grader.limits()}; });
    const CaseLimits limits = read(inferred).limits;
    own.options.grading.limits = own.every_case.grading.limits = limits;
    own.digest += format_number(limits.time_seconds);
    own.every_case_digest += format_number(limits.time_seconds);
  }
}

Kept KeptGrades::grade(size_t problem, const Submission& submission) {
  const Conditions& own = conditions_[problem];
  const Kept kept = assess(problem, submission, own.options, own.digest);
  return options_.diagnoses ? with_diagnosis(problem, submission, kept) : kept;
}

Kept KeptGrades::grade_every_case(size_t problem, const Submission& submission) {
  return assess(problem, submission, conditions_[problem].every_case, conditions_[problem].every_case_digest);
}

Kept KeptGrades::assess(size_t problem, const Submission& submission, const AssessOptions& options,
                        const std::string& conditions) {
  const Executor& executor = problems_[problem]->runner.executor();
  const std::string key = Digest()
                              .add(conditions)
                              .add(submission.name)
                              .add(submission.source.digest())
                              .add(executor.toolchain_stamp(*submission.source.recipe).value_or(""))
                              .hex();
  return keep(key, [&] { return problems_[problem]->sweeper.assess(submission, options).result; });
}

/// Under a key of its own, so that asking for feedback later grades nothing again.
Kept KeptGrades::with_diagnosis(size_t problem, const Submission& submission, const Kept& graded) {
  Result result = read(graded);
  if (result.verdict == Verdict::AC || result.verdict == Verdict::JE) return graded;
  OpenProblem& open = *problems_[problem];
  Kept kept = keep(digest_of("diagnosis " + journal_.read(graded.key)), [&] {
    const std::optional<NamedTest> test = public_failure(open, result);
    if (!test && result.verdict != Verdict::CE) return result;
    Graded tried = open.grader.try_tests(submission, test ? std::vector{*test} : std::vector<NamedTest>{});
    add_diagnosis(open, tried, Reader::student);
    result.diagnosis = std::move(tried.result.diagnosis);
    return result;
  });
  kept.is_new = graded.is_new;
  return kept;
}

Kept KeptGrades::keep(const std::string& key, const std::function<Result()>& make) {
  const Request& request = problems_.front()->runner.request();
  request.stop.throw_if_stopped();
  Kept kept{key, nullptr, options_.regrade || !journal_.has(key)};
  if (kept.is_new) {
    Result result = make();
    request.stop.throw_if_stopped();  // A sweep that was cut short is not a result to keep.
    if (result.verdict == Verdict::JE) {
      kept.failure = std::make_shared<Result>(std::move(result));
    } else {
      journal_.append(key, result_as_json(result, Locale(request.language)));
    }
  }
  const std::lock_guard lock(mutex_);
  keys_.push_back(key);
  return kept;
}

}  // namespace umpire
