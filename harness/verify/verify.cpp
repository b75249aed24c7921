#include "verify/verify.hpp"

#include <fmt/format.h>

#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/interrupt.hpp"
#include "verify/data_checks.hpp"
#include "verify/expectations.hpp"

namespace umpire {
namespace {

struct ReferenceRun {
  std::optional<Graded> graded;
  std::string why_not_run;
};

ReferenceRun run_reference(Judge& judge, const Reference& reference, const VerifyOptions& options) {
  GradeOptions grading;
  grading.all_cases = true;
  grading.compare_with_model = false;
  grading.limits = judge.limits();
  grading.limits->patience = judge.problem().limits.limit_to_too_slow;
  if (reference.is_accepted())
    grading.sweep = &reference == judge.model_reference() ? options.model_sweep : options.sweep;
  try {
    const Submission submission = judge.load_reference(reference);
    judge.court().builder.toolchain(*submission.source.recipe);
    Graded graded = grade(judge, submission, grading);
    throw_if_interrupted();
    return {std::move(graded), ""};
  } catch (const UnsupportedLanguage& error) {
    return {{}, replace_all(error.what(), reference.path.string() + ": ", "")};
  } catch (const MissingToolchain& error) {
    return {{}, error.what()};
  }
}

/// False if it breaks a rule.
bool check_reference(Judge& judge, const Reference& reference, const Graded& graded, CheckList& checks) {
  const Result& result = graded.result;
  Strings faults = broken_expectations(judge.problem(), reference, graded, judge.stated_limits().time_seconds == 0);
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
VerifyOptions possible_options(const Judge& judge, VerifyOptions options, CheckList& checks) {
  if (options.sweep && options.sweep->sample > 0 && judge.problem().sweep.enumerator.empty())
    options.model_sweep = options.sweep;
  try {
    if (options.model_sweep) require_sweepable(judge, *options.model_sweep);
  } catch (const UserError& error) {
    checks.add(options.strict ? Check::Status::failed : Check::Status::skipped, "sweep", error.what());
    options.model_sweep = options.sweep = std::nullopt;
  }
  return options;
}

void check_references(Judge& judge, const VerifyOptions& options, CheckList& checks, std::vector<Result>& results) {
  const std::vector<Reference>& references = judge.references();
  std::vector<ReferenceRun> runs(references.size());
  judge.limits();
  judge.court().crew.for_each(references.size(),
                              [&](size_t i) { runs[i] = run_reference(judge, references[i], options); });
  std::vector<const Result*> accepted;
  bool has_failed_accepted = false;
  for (size_t i = 0; i < references.size(); ++i) {
    const std::optional<Graded>& graded = runs[i].graded;
    if (!graded) {
      checks.add(options.strict ? Check::Status::failed : Check::Status::skipped, references[i].name,
                 "not run: " + runs[i].why_not_run, references[i].path);
      continue;
    }
    if (!check_reference(judge, references[i], *graded, checks) && references[i].is_accepted())
      has_failed_accepted = true;
    results.push_back(graded->result);
    if (references[i].is_accepted() && !graded->result.cases.empty()) accepted.push_back(&graded->result);
  }
  if (accepted.empty())
    checks.fail("accepted solutions",
                "there is no accepted solution that could be run, so nothing shows that the answers are right. Add one",
                judge.problem().reference_folder / "accepted");
  if (has_failed_accepted) check_answers_against(judge.problem(), accepted, checks);
}

}  // namespace

void verify_problem(Judge& judge, const VerifyOptions& options, std::vector<Check>& checks,
                    std::vector<Result>& results) {
  CheckList list(judge.problem().id, checks);
  if (!check_layout(judge.problem(), list)) return;
  check_inputs(judge, list);
  check_outputs(judge, list);
  check_references(judge, possible_options(judge, options, list), list, results);
}

}  // namespace umpire
