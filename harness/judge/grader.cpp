#include "judge/grader.hpp"

#include <set>

#include "judge/hints.hpp"
#include "judge/model.hpp"
#include "judge/open_answers.hpp"
#include "judge/time_limit.hpp"
#include "language/toolchain.hpp"
#include "problem/generated_files.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// A grade before any test is run: a CE if the build failed.
Graded blank_grade(const Problem& problem, const Submission& submission, Solution solution) {
  Graded graded{{problem.id, submission.name, "", submission.source.recipe->id}, {}, std::move(solution)};
  Result& result = graded.result;
  const BuildReport& build = graded.solution.build;
  result.form = name_of(graded.solution.program ? graded.solution.program->form : Form::program);
  result.limits = stated_limits(problem);
  result.problem_digest = problem.digest;
  result.submission_digest = submission.source.digest();
  if (submission.source.fault.empty()) result.source = submission.source.listing();
  result.toolchain = build.toolchain;
  result.worker = build.worker;
  result.notes = build.notes;
  result.verdict = graded.solution.is_built() ? Verdict::AC : Verdict::CE;
  result.message = build.error;
  if (problem.takes_arguments()) {
    for (const Parameter& line : problem.task.input_lines()) result.parameters.push_back(line.name);
  }
  return graded;
}

void explain_by_first_failure(Result& result) {
  const CaseResult* failure = result.first_failure();
  if (failure == nullptr || result.verdict == Verdict::AC) return;
  result.message = result.verdict == Verdict::CE ? failure->message : failure->name + ": " + failure->message;
}

/// `secret` is left out where its groups say it all.
std::vector<GroupResult> reported_groups(const Problem& problem, const std::vector<GroupResult>& all) {
  std::vector<GroupResult> reported;
  for (size_t index = 1; index < all.size(); ++index) {
    const Group& group = problem.groups[index];
    size_t own_cases = group.end_case - group.first_case;
    if (group.name == "secret") {
      for (const size_t child : group.children)
        own_cases -= problem.groups[child].end_case - problem.groups[child].first_case;
    }
    if (own_cases > 0) reported.push_back(all[index]);
  }
  return reported;
}

void add_groups(const Problem& problem, Graded& graded) {
  for (size_t index = graded.groups.size(); index < problem.groups.size(); ++index)
    graded.groups.push_back({problem.groups[index].name, Verdict::SKIP, 0, problem.groups[index].max_score});
  graded.result.max_score = problem.groups[0].max_score;
  graded.result.groups = reported_groups(problem, graded.groups);
}

void name_workers(Result& result) {
  std::set<std::string> workers = {result.worker};
  for (const CaseResult& test : result.cases) workers.insert(test.worker);
  workers.erase("");
  result.worker = join({workers.begin(), workers.end()}, ", ");
}

std::string dispute_command(const Problem& problem, const CaseResult& test) {
  return " umpire dispute " + shell_quoted(problem.folder.string()) + " " + shell_quoted(test.name);
}

/// A model that the package marks as one has been vouched for by its author.
void doubt_unconfirmed_answer(const Problem& problem, Result& result) {
  const CaseResult* failure = result.first_failure();
  const Reference* model = model_reference(problem);
  if (failure == nullptr || failure->verdict != Verdict::WA || (model != nullptr && model->is_model)) return;
  if (!problem.cases.at(static_cast<size_t>(failure - result.cases.data())).is_unconfirmed) return;
  result.notes.push_back(say("The failed test's answer rests on one solution, which nothing has confirmed."));
  result.add_private_note(say("If that answer is wrong, take the test out:") + dispute_command(problem, *failure));
}

/// Two solutions can agree on an input that the statement rules out.
void name_unread_constraints(const Problem& problem, Result& result) {
  const CaseResult* failure = result.first_failure();
  if (failure == nullptr || problem.unread.empty() || !problem.has_rule_tests ||
      !has(rule_test_folders(), fs::path(failure->name).parent_path().string()))
    return;
  result.notes.push_back(say("Accepted solutions agree on the failed test, but no rule has checked it for these:") +
                         " " + join(problem.unread, " / "));
  result.add_private_note(say("If it breaks one of them, take the test out:") + dispute_command(problem, *failure));
}

/// Says which unofficial tests did not count, and whether the one that did has a confirmed answer.
void explain_unofficial_tests(const std::map<size_t, AnswerCheck>& checks, Result& result) {
  std::vector<const CaseResult*> doubted;
  for (const auto& [index, check] : checks) {
    const CaseResult& test = result.cases[index];
    if (test.verdict == Verdict::SKIP) doubted.push_back(&test);
    if (&test == result.first_failure() && test.verdict == Verdict::WA && !check.is_confirmed)
      result.notes.push_back(say("The failed test's answer rests on one solution, which nothing has confirmed."));
  }
  if (doubted.empty()) return;
  result.notes.push_back(say("{} tests that it does not pass are in doubt, and do not count.", doubted.size()));
  const std::string input = one_line_excerpt(doubted[0]->evidence.value_or(Evidence{}).input, 80);
  result.add_private_note(doubted[0]->name + ", `" + input + "`: " + doubted[0]->message);
  const auto is_hidden_and_counted = [](const CaseResult& test) {
    return !test.is_public() && test.verdict != Verdict::SKIP;
  };
  result.tested = std::ranges::any_of(result.cases, is_hidden_and_counted) ? Tested::small : Tested::examples;
}

bool is_settled(const Result& result) { return result.verdict == Verdict::AC || result.verdict == Verdict::JE; }

}  // namespace

const CaseLimits& Grader::limits() {
  return limits_.get("", [&] {
    CaseLimits limits = stated_limits(runner_.problem());
    if (limits.time_seconds == 0) limits.time_seconds = infer_time_limit(*this, runner_.problem(), runner_.request());
    return limits;
  });
}

Graded Grader::in_best_form(FormChoices& choices, const std::function<Test()>& probe,
                            const std::optional<CaseLimits>& given, const std::function<Graded(Solution)>& grade_one) {
  Graded best;
  try {
    best = grade_one(choices.first());
    const bool failed_to_load = !best.failures.empty() && best.failures[0].run.call == CallEnd::not_loaded;
    while (!is_settled(best.result) && choices.may_have_more()) {
      std::optional<Solution> solution =
          choices.next(failed_to_load, probe(),
                       limits_for(runner_.problem(), *choices.submission().source.recipe, given ? *given : limits()));
      if (!solution) break;
      Graded other = grade_one(std::move(*solution));
      if (does_better(other.result, other.solution, best.result)) best = std::move(other);
    }
    // The sandbox refuses a second process. That is no fault of a solution's if the package's own code asked for it.
    const auto tried_to_fork = [](const FailedTest& one) { return one.run.ending.tried_to_fork; };
    if (std::any_of(best.failures.begin(), best.failures.end(), tried_to_fork))
      refuse_included_processes(runner_.problem(), *choices.submission().source.recipe);
    name_workers(best.result);
    const CaseResult* failure = best.result.first_failure();
    for (const auto& [hint, tells_of_test] :
         hints_for(runner_, choices.submission(), best.solution, best.result, best.failures)) {
      const bool is_private = tells_of_test && failure != nullptr && !failure->is_public();
      is_private ? best.result.add_private_note(hint) : best.result.notes.push_back(hint);
      best.result.message += "\n" + hint;
    }
  } catch (const JudgeError& error) {
    best = blank_grade(runner_.problem(), choices.submission(), best.solution);
    best.result.verdict = Verdict::JE;
    best.result.message = error.message();
    const auto* missing = dynamic_cast<const MissingToolchain*>(&error);
    best.lacks_toolchain = missing != nullptr && missing->recipe == choices.submission().source.recipe;
  }
  return best;
}

Graded Grader::grade(FormChoices& choices, const GradeOptions& options) {
  const Problem& problem = runner_.problem();
  Graded graded = in_best_form(
      choices, [&] { return probe_of(problem); }, options.limits,
      [&](Solution solution) { return grade_as(choices.submission(), std::move(solution), options); });
  add_groups(problem, graded);
  if (!graded.result.tested && !problem.cases.empty()) graded.result.tested = problem.tested();
  return graded;
}

Graded Grader::grade(const Submission& submission, const GradeOptions& options) {
  FormChoices choices(runner_, submission);
  return grade(choices, options);
}

Graded Grader::grade_as(const Submission& submission, Solution solution, const GradeOptions& options) {
  Graded graded = blank_grade(runner_.problem(), submission, std::move(solution));
  Result& result = graded.result;
  if (graded.solution.is_built())
    result.limits =
        limits_for(runner_.problem(), *submission.source.recipe, options.limits ? *options.limits : limits());
  if (graded.solution.is_built() && !runner_.problem().cases.empty()) {
    CaseRuns runs = run_cases(runner_, pool_, checker_, graded.solution, result.limits,
                              {options.all_cases, options.scopes}, options.reports_cases ? submission.name : "");
    result.cases = std::move(runs.cases);
    result.verdict = runs.card.verdict;
    result.score = result.verdict == Verdict::JE ? 0 : runs.card.groups[0].score;
    graded.groups = std::move(runs.card.groups);
    graded.failures = std::move(runs.failures);
    explain_by_first_failure(result);
    if (const Message why = explain_total(runner_.problem(), graded.groups);
        !why.empty() && result.verdict != Verdict::JE)
      result.notes.push_back(why);
    if (runs.has_unused_score)
      result.notes.push_back(say("The validator gave a score, which is not used: problem.yaml lacks `type: scoring`."));
    result.tested = runner_.problem().tested();
    explain_unofficial_tests(runs.checks, result);
    doubt_unconfirmed_answer(runner_.problem(), result);
    name_unread_constraints(runner_.problem(), result);
    if (graded.solution.is_told_the_length() && result.passed_cases() > 0)
      result.notes.push_back(
          say("The function does not say how long its array is, so items past the answer's length were not checked."));
    if (runner_.problem().has_only_samples())
      result.notes.push_back(say("This problem has no hidden tests, so it was graded on the examples alone."));
    if (result.tested == Tested::small && result.verdict == Verdict::AC)
      result.notes.push_back(say("The tests that it passed are small, so it may still be too slow for the site."));
    if (result.tested == Tested::full && result.verdict == Verdict::AC &&
        (runner_.problem().is_unofficial || runner_.problem().is_imported()))
      result.notes.push_back(
          say("The tests include large inputs, but they are not the site's own, and may miss a slow case."));
  }
  add_groups(runner_.problem(), graded);
  return graded;
}

Graded Grader::try_tests(const Submission& submission, const std::vector<NamedTest>& tests) {
  const auto try_one = [&](Solution solution) {
    Graded graded = blank_grade(runner_.problem(), submission, std::move(solution));
    if (!graded.solution.is_built()) return graded;
    Result& result = graded.result;
    result.limits = limits_for(runner_.problem(), *submission.source.recipe, limits());
    std::vector<TestRun> runs(tests.size());
    const size_t last = pool_.first_where(tests.size(), [&](size_t i) {
      runs[i] = runner_.run(graded.solution, tests[i].test, result.limits, tests[i].output);
      return runs[i].ruling.verdict == Verdict::TLE;
    });
    for (size_t i = 0; i < tests.size(); ++i) {
      if (i > last) {
        result.cases.push_back({tests[i].name});
        continue;
      }
      if (tests[i].output == Output::unjudged && runs[i].passed())
        runs[i].ruling.message = say("it ran to its end, but with no model nothing says whether its answer is right");
      withhold_doubtful_verdict(runner_.problem(), tests[i].test, runs[i]);
      result.cases.push_back(case_result(tests[i].name, runs[i]));
      result.cases[i].evidence.emplace(evidence_of(runner_.problem(), tests[i].test, runs[i])).is_for_judges =
          tests[i].is_for_judges;
      if (runs[i].passed()) continue;
      if (result.verdict == Verdict::AC || runs[i].ruling.verdict == Verdict::JE)
        result.verdict = runs[i].ruling.verdict;
      graded.failures.push_back({tests[i].test, std::move(runs[i])});
    }
    explain_by_first_failure(result);
    return graded;
  };
  FormChoices choices(runner_, submission);
  const auto probe = [&] { return tests.empty() ? test_from(runner_.problem(), "\n") : tests[0].test; };
  return in_best_form(choices, probe, {}, try_one);
}

}  // namespace umpire
