#include "judge/grading.hpp"

#include "judge/case_runs.hpp"
#include "judge/model_figures.hpp"
#include "language/templates.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

Result blank_result(Judge& judge, const Submission& submission, Form form) {
  Result result{judge.problem().id, submission.name, "", submission.source.recipe->id, name_of(form)};
  result.limits = judge.stated_limits();
  result.problem_digest = judge.problem().digest;
  result.submission_digest = submission.source.digest();
  if (submission.source.fault.empty()) result.source = submission.source.listing();
  return result;
}

/// False, with a CE in `result`, if it does not build.
bool build_for(Judge& judge, const Submission& submission, Form form, Solution& solution, Result& result) {
  solution = judge.build(submission, form);
  if (submission.source.fault.empty()) result.toolchain = judge.court().builder.version(*submission.source.recipe);
  if (!solution.runner) {
    result.verdict = Verdict::CE;
    result.message = solution.error;
  }
  return solution.runner != nullptr;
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

void add_sweep(Judge& judge, const Solution& solution, const GradeOptions& options, Result& result) {
  if (!options.sweep) return;
  Sweep sweep = run_sweep(judge, solution, *options.sweep);
  if (result.verdict == Verdict::AC && sweep.failed > 0) {
    result.verdict = sweep.counterexamples.empty() ? Verdict::WA : sweep.counterexamples[0].verdict;
    result.message = say("passes the tests, but fails {} of the {} inputs swept", format_count(sweep.failed),
                         format_count(sweep.run));
  }
  result.sweep = std::move(sweep);
}

struct Attempted {
  Graded graded;
  Solution solution;
};

Attempted grade_in_form(Judge& judge, const Submission& submission, Form form, const GradeOptions& options) {
  const Problem& problem = judge.problem();
  Attempted attempted{{blank_result(judge, submission, form)}};
  Result& result = attempted.graded.result;
  result.max_score = problem.groups[0].max_score;
  for (const Group& group : problem.groups)
    attempted.graded.groups.push_back({group.name, Verdict::SKIP, 0, group.max_score});
  try {
    if (build_for(judge, submission, form, attempted.solution, result)) {
      result.limits = options.limits ? *options.limits : judge.limits();
      CaseRuns runs = run_cases(judge, attempted.solution, result.limits, options.all_cases,
                                options.report_progress ? submission.name : "");
      result.cases = std::move(runs.cases);
      result.verdict = runs.card.verdict;
      result.score = result.verdict == Verdict::JE ? 0 : runs.card.groups[0].score;
      attempted.graded.groups = std::move(runs.card.groups);
      explain_by_first_failure(result);
    }
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JE;
    result.message = error.what();
  }
  result.groups = reported_groups(problem, attempted.graded.groups);
  return attempted;
}

size_t passed_cases(const Result& result) {
  return static_cast<size_t>(std::count_if(result.cases.begin(), result.cases.end(),
                                           [](const CaseResult& test) { return test.verdict == Verdict::AC; }));
}

/// A source that could be either a function or a program gets the benefit of the doubt.
bool does_better(const Result& second, const Result& first) {
  const auto merit = [](const Result& result) {
    return std::tuple(result.verdict == Verdict::JE, result.score, passed_cases(result), result.verdict != Verdict::CE);
  };
  return merit(second) > merit(first);
}

bool is_settled(const Result& result) { return result.verdict == Verdict::AC || result.verdict == Verdict::JE; }

/// Why a source that passed nothing may never have had a chance: a Complaint's code, or empty.
std::string likely_misunderstanding(const Signature& signature, const Submission& submission, const Result& result) {
  if (result.form == "program") return submission.form || reads_input(submission.source) ? "" : "no_function";
  // In C and C++ that compiles, and then gives garbage or crashes.
  const std::optional<Definition> definition = find_function(submission.source, signature.name);
  const bool is_unexplained = result.verdict != Verdict::CE &&
                              !contains(result.message.english(), declaration_of(*submission.source.recipe, signature));
  return definition && definition->never_returns && is_unexplained ? "nothing_returned" : "";
}

void note_expected_function(const Problem& problem, const Submission& submission, Result& result) {
  const Recipe& recipe = *submission.source.recipe;
  if (!problem.signature || recipe.defines.empty() || !submission.source.fault.empty()) return;
  const std::string cause = is_settled(result) || passed_cases(result) > 0
                                ? ""
                                : likely_misunderstanding(*problem.signature, submission, result);
  if (cause.empty()) return;
  result.notes.push_back(explain_complaint({cause, ""}, recipe, *problem.signature));
  result.message += "\n" + result.notes.back();
}

Result try_tests_in_form(Judge& judge, const Submission& submission, Form form, const std::vector<NamedTest>& tests) {
  Result result = blank_result(judge, submission, form);
  Solution solution;
  if (!build_for(judge, submission, form, solution, result)) return result;
  result.limits = judge.limits();
  result.cases.resize(tests.size());
  judge.court().crew.for_each(tests.size(), [&](size_t index) {
    const Trial trial = run_trial(judge, solution, tests[index].test, result.limits);
    result.cases[index] = case_result(tests[index].name, trial);
    result.cases[index].evidence = evidence_of(judge.problem(), tests[index].test, trial);
  });
  const CaseResult* failure = result.first_failure();
  result.verdict = failure != nullptr ? failure->verdict : Verdict::AC;
  explain_by_first_failure(result);
  return result;
}

}  // namespace

Graded grade(Judge& judge, const Submission& submission, const GradeOptions& options) {
  const std::vector<Form> forms = judge.forms_of(submission);
  Attempted best = grade_in_form(judge, submission, forms[0], options);
  if (forms.size() > 1 && !is_settled(best.graded.result)) {
    Attempted second = grade_in_form(judge, submission, forms[1], options);
    if (does_better(second.graded.result, best.graded.result)) best = std::move(second);
  }
  Result& result = best.graded.result;
  note_expected_function(judge.problem(), submission, result);
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE) return std::move(best.graded);
  try {
    if (options.compare_with_model && !result.metrics().empty()) result.reference = model_on_tests(judge, result);
    add_sweep(judge, best.solution, options, result);
    const bool went_well = result.sweep && result.sweep->stopped.empty() && !result.sweep->metrics.empty();
    if (options.compare_with_model && went_well)
      result.sweep->reference_metrics = model_on_sweep(judge, result, *result.sweep);
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JE;
    result.message = error.what();
  }
  return std::move(best.graded);
}

Result try_tests(Judge& judge, const Submission& submission, const std::vector<NamedTest>& tests) {
  const std::vector<Form> forms = judge.forms_of(submission);
  Result best = try_tests_in_form(judge, submission, forms[0], tests);
  if (forms.size() > 1 && !is_settled(best)) {
    Result second = try_tests_in_form(judge, submission, forms[1], tests);
    if (does_better(second, best)) best = std::move(second);
  }
  note_expected_function(judge.problem(), submission, best);
  return best;
}

}  // namespace umpire
