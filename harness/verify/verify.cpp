#include "verify/verify.hpp"

#include <fmt/format.h>

#include "language/toolchain.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "verify/data_checks.hpp"
#include "verify/expectations.hpp"

namespace umpire {
namespace {

struct ReferenceRun {
  std::optional<Graded> graded;
  std::string why_not_run;
};

ReferenceRun run_reference(const Problem& problem, Sweeper& sweeper, const CaseLimits& limits,
                           const Reference& reference, const VerifyOptions& options) {
  CaseLimits patient = limits;
  patient.patience = problem.limits.limit_to_too_slow;
  AssessOptions grading{.grading = {.all_cases = true, .limits = patient}, .compare_with_model = false};
  if (reference.is_accepted())
    grading.sweep = &reference == model_reference(problem) ? options.model_sweep : options.sweep;
  try {
    const Submission submission = load_reference(problem, reference);
    const Toolchain installed(*submission.source.recipe);
    Graded graded = sweeper.assess(submission, grading);
    // Every reference is held until the last is done, and need not keep its program or its tests.
    graded.solution = {};
    graded.failures.clear();
    return {std::move(graded), ""};
  } catch (const UnsupportedLanguage& error) {
    return {{}, replace_all(error.what(), reference.path.string() + ": ", "")};
  } catch (const MissingToolchain& error) {
    return {{}, error.what()};
  }
}

/// False if it breaks a rule.
bool check_reference(const Problem& problem, const Reference& reference, const Graded& graded, CheckList& checks) {
  const Result& result = graded.result;
  Strings faults = broken_expectations(problem, reference, graded, problem.limits.time_seconds == 0);
  std::string got = name_of(result.verdict) + ", " + score_text(result.score, result.max_score);
  if (result.sweep) {
    const std::string found = sweep_sentences(*result.sweep)[0].english();
    got += ". " + found;
    if (!result.sweep->counterexamples.empty()) {
      const Counterexample& first = result.sweep->counterexamples[0];
      faults.push_back(
          fmt::format("{} The first is `{}`: {}", found, excerpt(first.input, 200), first.message.english()));
    }
  }
  if (!faults.empty()) {
    checks.fail(reference.name, join(faults, "\n"), reference.path);
  } else if (reference.expectations.empty()) {
    checks.warn(reference.name, got + ", but nothing is expected of it. Give it a rule in submissions.yaml",
                reference.path);
  } else {
    checks.pass(reference.name, got);
  }
  return faults.empty();
}

/// Where every accepted solution gives the same other output, the stored answer is the likelier culprit.
void check_answers_against(const Problem& problem, const std::vector<const Result*>& accepted, CheckList& checks) {
  for (size_t i = 0; i < problem.cases.size() && !accepted.empty() && !problem.is_dialogue(); ++i) {
    const std::optional<Evidence>& first = accepted[0]->cases[i].evidence;
    const auto gives_the_same = [&](const Result* result) {
      const CaseResult& test = result->cases[i];
      return test.verdict == Verdict::WA && test.evidence && first &&
             trim(test.evidence->actual) == trim(first->actual);
    };
    if (!first || !std::all_of(accepted.begin(), accepted.end(), gives_the_same)) continue;
    checks.fail(
        "answers",
        fmt::format(
            "{}.ans holds `{}`, but every accepted solution gives `{}`. If they are right, run `umpire generate`",
            problem.cases[i].name, excerpt(trim(first->expected), 80), excerpt(trim(first->actual), 80)),
        problem.cases[i].answer.path());
  }
}

/// A request is cut down to what the package can do; nothing, with a warning, if it cannot be swept at all.
VerifyOptions possible_options(const Problem& problem, Model& model, VerifyOptions options, CheckList& checks) {
  if (options.sweep && options.sweep->sample > 0 && problem.sweep.enumerator.empty() && !can_be_listed(problem))
    options.model_sweep = options.sweep;
  try {
    if (options.model_sweep) require_sweepable(problem, *options.model_sweep);
  } catch (const UserError& error) {
    checks.add(options.strict ? Check::Status::failed : Check::Status::skipped, "sweep", error.what());
    options.model_sweep = options.sweep = std::nullopt;
  }
  try {
    if (options.model_sweep && !problem.is_dialogue()) model.checked();
  } catch (const UserError& error) {
    checks.fail("sweep", error.what(), model_reference(problem)->path);
    options.model_sweep = options.sweep = std::nullopt;
  } catch (const MissingToolchain& error) {
    checks.add(options.strict ? Check::Status::failed : Check::Status::skipped, "sweep", error.what());
    options.model_sweep = options.sweep = std::nullopt;
  }
  return options;
}

void check_references(const Problem& problem, const std::vector<ReferenceRun>& runs, const VerifyOptions& options,
                      CheckList& checks, std::vector<Result>& results) {
  const std::vector<Reference>& references = problem.references;
  std::vector<const Result*> accepted;
  bool has_failed_accepted = false;
  for (size_t i = 0; i < references.size(); ++i) {
    const std::optional<Graded>& graded = runs[i].graded;
    if (!graded) {
      checks.add(options.strict ? Check::Status::failed : Check::Status::skipped, references[i].name,
                 "not run: " + runs[i].why_not_run, references[i].path);
      continue;
    }
    if (!check_reference(problem, references[i], *graded, checks) && references[i].is_accepted())
      has_failed_accepted = true;
    results.push_back(graded->result);
    if (references[i].is_accepted() && !graded->result.cases.empty()) accepted.push_back(&graded->result);
  }
  if (accepted.empty())
    checks.fail("accepted solutions",
                "there is no accepted solution that could be run, so nothing shows that the answers are right. Add one",
                problem.reference_folder / "accepted");
  if (has_failed_accepted) check_answers_against(problem, accepted, checks);
}

}  // namespace

void verify_problem(OpenProblem& open, ThreadPool& pool, const VerifyOptions& options, std::vector<Check>& checks,
                    std::vector<Result>& results) {
  const Problem& problem = open.problem;
  CheckList list(problem.id, checks);
  if (!check_layout(problem, list)) return;
  check_inputs(open.runner, pool, list);
  check_outputs(open.runner, pool, list);
  const VerifyOptions possible = possible_options(problem, open.model, options, list);
  const CaseLimits& limits = open.grader.limits();
  std::vector<ReferenceRun> runs(problem.references.size());
  pool.for_each(runs.size(), [&](size_t i) {
    runs[i] = run_reference(problem, open.sweeper, limits, problem.references[i], possible);
  });
  open.runner.request().stop.throw_if_stopped();
  check_references(problem, runs, possible, list, results);
}

}  // namespace umpire
