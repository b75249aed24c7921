#include "judge/answer_checker.hpp"

#include "judge/forms.hpp"
#include "judge/open_answers.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// One that takes longer has no opinion.
constexpr double kWitnessSeconds = 2;
/// The sanitizers take several times what the program does.
constexpr double kSanitizedMemoryMib = 2048;

}  // namespace

CaseLimits AnswerChecker::brief_limits() const {
  CaseLimits limits = stated_limits(runner_.problem());
  limits.time_seconds = kWitnessSeconds;
  return limits;
}

std::optional<Solution> AnswerChecker::form_that_passes_samples(const Submission& submission) {
  const Problem& problem = runner_.problem();
  FormChoices choices(runner_, submission);
  for (std::optional<Solution> form = choices.first(); form;
       form = choices.next(true, probe_of(problem), brief_limits())) {
    const auto passes = [&](const Case& test) {
      return !test.is_sample() || !test.answer.exists() || runner_.run(*form, test_of(test), brief_limits()).passed();
    };
    if (form->is_built() && std::all_of(problem.cases.begin(), problem.cases.end(), passes)) return form;
  }
  return {};
}

std::vector<AnswerChecker::OtherSolution> AnswerChecker::other_solutions() {
  const Problem& problem = runner_.problem();
  const Reference* model = model_.checked().reference;
  const std::string own_digest = load_reference(problem, *model).source.digest();
  std::vector<OtherSolution> others;
  for (const Reference& reference : problem.references) {
    if (&reference == model || !reference.is_accepted()) continue;
    try {
      const Submission submission = load_reference(problem, reference);
      if (submission.source.digest() == own_digest || !runner_.executor().toolchain_stamp(*submission.source.recipe))
        continue;
      if (std::optional<Solution> solution = form_that_passes_samples(submission))
        others.push_back({reference.name, submission.source.digest(), std::move(*solution)});
    } catch (const UnsupportedLanguage&) {
      continue;  // `verify` tells of it.
    }
  }
  return others;
}

Message AnswerChecker::finding_on(const Test& test) {
  const Model::Checked& model = model_.checked();
  const Recipe& recipe = *model.solution.program->source.recipe;
  if (!recipe.has_sanitizer()) return {};
  const Solution& sanitized = sanitized_.get("", [&] {
    ProgramSource program = *model.solution.program;
    program.is_sanitized = true;
    return runner_.build(std::make_shared<const ProgramSource>(std::move(program)));
  });
  if (!sanitized.is_built()) return {};
  CaseLimits limits = brief_limits();
  limits.memory_mib = std::max(limits.memory_mib, kSanitizedMemoryMib);
  const TestRun run = runner_.run(sanitized, test, limits, Output::unjudged);
  const auto found = recipe.sanitizer.finding.find(run.prints);
  if (run.passed() || found.empty()) return {};
  const auto what = std::find_if(found.rbegin(), found.rend(), [](std::string_view group) { return !group.empty(); });
  return say("a checked build of {} reports: {}", model.reference->name, excerpt(*what, 200));
}

AnswerCheck AnswerChecker::check(const Test& test, const std::string& accused) {
  const Problem& problem = runner_.problem();
  if (problem.is_dialogue() || model_.checked().reference->is_guest) return {};
  AnswerCheck found{.finding = finding_on(test)};
  // A model that its package marks as one is doubted only for a cause.
  const bool is_vouched_for = model_.checked().reference->is_model;
  if (is_vouched_for && found.finding.empty()) return {};
  for (const OtherSolution& other : others_.get("", [&] { return other_solutions(); })) {
    if (other.digest == accused) continue;
    const TestRun run = runner_.run(other.solution, test, brief_limits());
    const bool is_too_deep = other.solution.program->source.recipe->run.too_deep.found_in(run.prints);
    const bool fails = run.ruling.verdict == Verdict::WA || (run.ruling.verdict == Verdict::RTE && !is_too_deep);
    if (fails && !may_be_another_answer(problem, test, run))
      return {.dissent =
                  say("{} and {} do not agree: {}", model_.checked().reference->name, other.name, run.ruling.message)};
    found.is_confirmed = found.is_confirmed || run.passed();
  }
  if (found.is_confirmed) found.finding = {};
  return found;
}

}  // namespace umpire
