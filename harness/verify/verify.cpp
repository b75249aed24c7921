#include "verify/verify.hpp"

#include <fmt/format.h>

#include "judge/hints.hpp"
#include "language/toolchain.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "verify/data_checks.hpp"
#include "verify/expectations.hpp"

namespace umpire {
namespace {

struct ReferenceRun {
  std::optional<Result> result;
  /// One, once it is done.
  std::vector<Check> checks;
};

/// `names` are whatever its language may be called.
void skip_reference(const Reference& reference, const Strings& names, const std::string& cause,
                    const VerifyOptions& options, CheckList& checks) {
  const auto plain = [](const std::string& name) {
    return replace_all(replace_all(ascii_lower(name), " ", ""), ".", "");
  };
  bool is_excused = !options.strict;
  for (const std::string& excused : options.excused_languages) {
    for (const std::string& name : names) is_excused = is_excused || (!name.empty() && plain(name) == plain(excused));
  }
  checks.add(is_excused ? Check::Status::skipped : Check::Status::failed, reference.name, "not run: " + cause,
             reference.path);
}

void check_grade(const Problem& problem, const Reference& reference, const Graded& graded, CheckList& checks) {
  const Result& result = graded.result;
  auto [faults, doubts] = broken_expectations(problem, reference, graded);
  std::string got = name_of(result.verdict) + ", " + score_text(result.score, result.max_score);
  if (result.sweep) {
    const std::string found = sweep_sentences(*result.sweep)[0].english();
    got += ". " + found;
    for (const Counterexample& first :
         std::span(result.sweep->differences).first(result.sweep->differences.empty() ? 0 : 1)) {
      // Where no constraint is unread and no other answer allowed, accepted solutions must agree.
      (problem.unread.empty() && !problem.has_open_answers() ? faults : doubts)
          .push_back(fmt::format("it differs from the model on `{}`: {} {}", excerpt(first.input, 200),
                                 first.message.english(), result.sweep->caveats.back().english()));
    }
    if (!result.sweep->counterexamples.empty()) {
      const Counterexample& first = result.sweep->counterexamples[0];
      faults.push_back(
          fmt::format("{} The first is `{}`: {}", found, excerpt(first.input, 200), first.message.english()));
    }
  }
  const auto is_doubted = [](const CaseResult& test) { return test.verdict == Verdict::SKIP && !test.message.empty(); };
  if (const auto first = std::ranges::find_if(result.cases, is_doubted); first != result.cases.end()) {
    doubts.push_back(fmt::format("{} tests that it fails do not count. {}: {}",
                                 std::ranges::count_if(result.cases, is_doubted), first->name,
                                 first->message.english()));
  }
  if (!faults.empty()) {
    checks.fail(reference.name, join(faults, "\n"), reference.path);
  } else if (!doubts.empty()) {
    checks.warn(reference.name, got + ", but " + join(doubts, "\n"), reference.path);
  } else if (reference.expectations.empty()) {
    checks.warn(reference.name, got + ", but nothing is expected of it. Give it a rule in submissions.yaml",
                reference.path);
  } else {
    checks.pass(reference.name, got);
  }
}

/// Nothing if it cannot be run here.
std::optional<Result> check_reference(const Problem& problem, Sweeper& sweeper, const CaseLimits& limits,
                                      const Reference& reference, const VerifyOptions& options, const StopToken& stop,
                                      CheckList& checks) {
  CaseLimits patient = limits;
  patient.patience = problem.limits.limit_to_too_slow;
  AssessOptions grading{.grading = {.all_cases = true, .limits = patient}, .compare_with_model = false};
  if (reference.is_accepted())
    grading.sweep = &reference == model_reference(problem) ? options.model_sweep : options.sweep;
  const std::string extension = reference.path.extension().string();
  try {
    const Submission submission = load_reference(problem, reference);
    Graded graded = sweeper.assess(submission, grading);
    stop.throw_if_stopped();  // A sweep that was cut short proves nothing.
    const Recipe& recipe = *submission.source.recipe;
    if (const std::string older = older_language_in(recipe, graded.result);
        !older.empty() && problem.authoring.may_have_old_languages) {
      skip_reference(reference, {older}, "it seems to be in " + older + ", which is not supported", options, checks);
      return {};
    }
    if (!graded.lacks_toolchain) {
      check_grade(problem, reference, graded, checks);
      return std::move(graded.result);
    }
    skip_reference(reference, {recipe.id, recipe.name, extension}, graded.result.message.english(), options, checks);
  } catch (const UnsupportedLanguage& error) {
    const std::string cause = replace_all(error.what(), reference.path.string() + ": ", "");
    // The list of languages would be repeated for each.
    skip_reference(reference, {error.language(), language_of(reference.path) == nullptr ? extension : ""},
                   cause.substr(0, cause.find(" Use one of")), options, checks);
  }
  return {};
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

void check_accepted(const Problem& problem, const std::vector<ReferenceRun>& runs, const VerifyOptions& options,
                    CheckList& checks) {
  std::vector<const Result*> accepted;
  bool has_failed = false;
  for (size_t i = 0; i < runs.size(); ++i) {
    const std::optional<Result>& result = runs[i].result;
    if (!result || !problem.references[i].is_accepted()) continue;
    has_failed = has_failed || runs[i].checks[0].status == Check::Status::failed;
    if (!result->cases.empty()) accepted.push_back(&*result);
  }
  if (!options.only.empty()) return;  // The others might tell another story.
  if (accepted.empty())
    checks.fail("accepted solutions",
                "there is no accepted solution that could be run, so nothing shows that the answers are right. Add one",
                problem.reference_folder / "accepted");
  if (has_failed) check_answers_against(problem, accepted, checks);
}

}  // namespace

bool glob_selects(const std::string& glob, const std::string& problem, const std::string& solution) {
  const Pattern pattern = glob_pattern(glob);
  return pattern.found_in(solution) || pattern.found_in(problem + "/" + solution) ||
         pattern.found_in(fs::path(solution).filename().string());
}

bool VerifyOptions::selects(const std::string& problem, const std::string& solution) const {
  return only.empty() || std::any_of(only.begin(), only.end(),
                                     [&](const std::string& glob) { return glob_selects(glob, problem, solution); });
}

void verify_problem(OpenProblem& open, ThreadPool& pool, const VerifyOptions& options, std::vector<Check>& checks,
                    std::vector<Result>& results) {
  const Problem& problem = open.problem;
  CheckList list(problem.id, checks, options.listener);
  if (!check_layout(problem, list)) return;
  check_inputs(open.runner, pool, list);
  check_outputs(open.runner, pool, list);
  const VerifyOptions possible = possible_options(problem, open.model, options, list);
  const CaseLimits& limits = open.grader.limits();
  std::vector<ReferenceRun> runs(problem.references.size());
  // In the package's order, whichever ended first.
  const auto keep_finished = [&] {
    for (const ReferenceRun& run : runs) {
      checks.insert(checks.end(), run.checks.begin(), run.checks.end());
      if (run.result) results.push_back(*run.result);
    }
  };
  try {
    pool.for_each(runs.size(), [&](size_t i) {
      if (!options.selects(problem.id, problem.references[i].name)) return;
      CheckList own(problem.id, runs[i].checks, options.listener);
      runs[i].result = check_reference(problem, open.sweeper, limits, problem.references[i], possible,
                                       open.runner.request().stop, own);
    });
    open.runner.request().stop.throw_if_stopped();
  } catch (...) {
    keep_finished();
    throw;
  }
  keep_finished();
  check_accepted(problem, runs, possible, list);
}

}  // namespace umpire
