#include "judge/witnesses.hpp"

#include "judge/forms.hpp"
#include "judge/open_answers.hpp"

namespace umpire {
namespace {

/// One that takes longer has no opinion.
constexpr double kWitnessSeconds = 2;
/// The sanitizers take several times what the program does.
constexpr double kSanitizedMemoryMib = 2048;

}  // namespace

CaseLimits Witnesses::brief_limits() const {
  CaseLimits limits = stated_limits(runner_.problem());
  limits.time_seconds = kWitnessSeconds;
  return limits;
}

std::optional<Solution> Witnesses::form_that_passes_samples(const Submission& submission) {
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

std::vector<Witnesses::Witness> Witnesses::summon() {
  const Problem& problem = runner_.problem();
  const Reference* model = model_.checked().reference;
  const std::string own_digest = load_reference(problem, *model).source.digest();
  std::vector<Witness> witnesses;
  for (const Reference& reference : problem.references) {
    if (&reference == model || !reference.is_accepted()) continue;
    try {
      const Submission submission = load_reference(problem, reference);
      if (submission.source.digest() == own_digest || !runner_.executor().toolchain_stamp(*submission.source.recipe))
        continue;
      if (std::optional<Solution> solution = form_that_passes_samples(submission))
        witnesses.push_back({reference.name, submission.source.digest(), std::move(*solution)});
    } catch (const UnsupportedLanguage&) {
      continue;  // `verify` tells of it.
    }
  }
  return witnesses;
}

Message Witnesses::finding_on(const Test& test) {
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

Testimony Witnesses::hear(const Test& test, const std::string& accused) {
  const Problem& problem = runner_.problem();
  if (problem.is_dialogue() || model_.checked().reference->is_guest) return {};
  Testimony testimony{.finding = finding_on(test)};
  // A model that its package marks as one is doubted only for a cause.
  const bool is_vouched_for = model_.checked().reference->is_model;
  if (is_vouched_for && testimony.finding.empty()) return {};
  for (const Witness& witness : witnesses_.get("", [&] { return summon(); })) {
    if (witness.digest == accused) continue;
    const TestRun run = runner_.run(witness.solution, test, brief_limits());
    const bool is_too_deep = witness.solution.program->source.recipe->run.too_deep.found_in(run.prints);
    const bool fails = run.ruling.verdict == Verdict::WA || (run.ruling.verdict == Verdict::RTE && !is_too_deep);
    if (fails && !may_be_another_answer(problem, test, run))
      return {.dissent = say("{} and {} do not agree: {}", model_.checked().reference->name, witness.name,
                             run.ruling.message)};
    testimony.is_confirmed = testimony.is_confirmed || run.passed();
  }
  if (testimony.is_confirmed) testimony.finding = {};
  return testimony;
}

}  // namespace umpire
