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

CaseLimits AnswerChecker::brief_limits(const Solution& solution) const {
  const Problem& problem = runner_.problem();
  CaseLimits limits = limits_for(problem, *solution.program->source.recipe, stated_limits(problem));
  const double share = problem.is_unofficial ? 1 : problem.is_imported() ? 1 / problem.limits.accepted_to_limit : 0;
  limits.time_seconds = std::max(share * limits.time_seconds, kWitnessSeconds);
  return limits;
}

std::optional<Solution> AnswerChecker::form_that_passes_samples(const Submission& submission) {
  const Problem& problem = runner_.problem();
  FormChoices choices(runner_, submission);
  for (std::optional<Solution> form = choices.first(); form;
       form = choices.next(true, probe_of(problem), brief_limits(*form))) {
    const auto passes = [&](const Case& test) {
      if (!test.is_sample() || !test.answer.exists()) return true;
      const TestRun run = runner_.run(*form, test_of(test), brief_limits(*form));
      return run.passed() || (problem.is_unofficial && may_be_another_answer(problem, test_of(test), run));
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
  if (!recipe.probes.contains(Probe::audit)) return {};
  const Solution& sanitized = sanitized_.get("", [&] {
    ProgramSource program = *model.solution.program;
    program.probe = Probe::audit;
    return runner_.build(std::make_shared<const ProgramSource>(std::move(program)));
  });
  if (!sanitized.is_built()) return {};
  CaseLimits limits = brief_limits(sanitized);
  limits.memory_mib = std::max(limits.memory_mib, kSanitizedMemoryMib);
  const TestRun run = runner_.run(sanitized, test, limits, Output::unjudged);
  const auto found = recipe.probe(Probe::audit).finding.find(run.prints);
  if (run.passed() || found.empty()) return {};
  const auto what = std::find_if(found.rbegin(), found.rend(), [](std::string_view group) { return !group.empty(); });
  return say("a checked build of {} reports: {}", model.reference->name, excerpt(*what, 200));
}

AnswerCheck AnswerChecker::check(const Test& test, const std::string& accused) {
  const Problem& problem = runner_.problem();
  if (problem.is_dialogue() || model_.checked().reference->is_guest) return {};
  // A model that its package marks as one is doubted only for a cause.
  const bool is_vouched_for = model_.checked().reference->is_model && !problem.is_unofficial;
  if (is_vouched_for && finding_on(test).empty()) return {};
  // That the site accepted the very same text is as good a reason for doubt as any.
  AnswerCheck found = ask_others(test, problem.is_unofficial ? "" : accused);
  if (!found.is_confirmed && found.dissent.empty()) found.finding = finding_on(test);
  return found;
}

AnswerCheck AnswerChecker::check_failure(const Test& test, Verdict failure) {
  const Problem& problem = runner_.problem();
  if (model_reference(problem) == nullptr) return {};
  try {
    if (failure == Verdict::WA) return check(test);
    std::vector<OtherSolution> accepted;
    if (failure == Verdict::TLE || failure == Verdict::MLE) {
      accepted = others();
      accepted.push_back({model_.checked().reference->name, "", model_.checked().solution});
    }
    for (const auto& [name, digest, solution] : accepted) {
      const CaseLimits limits = limits_for(problem, *solution.program->source.recipe, stated_limits(problem));
      if (runner_.run(solution, test, limits).ruling.verdict == failure)
        return {.dissent = say("{} gets {} on it too", name, name_of(failure))};
    }
    return ask_others(test);
  } catch (const UserError& error) {
    return {.dissent = error.message()};  // The model no longer gives the answers that it gave.
  }
}

AnswerCheck AnswerChecker::ask_others(const Test& test, const std::string& accused) {
  const Problem& problem = runner_.problem();
  AnswerCheck found;
  for (const OtherSolution& other : others()) {
    if (other.digest == accused) continue;
    const TestRun run = runner_.run(other.solution, test, brief_limits(other.solution));
    const bool overruns = is_overrun(other.solution, run);
    const bool fails = run.ruling.verdict == Verdict::WA || (run.ruling.verdict == Verdict::RTE && !overruns);
    if (fails && !may_be_another_answer(problem, test, run))
      return {.dissent =
                  say("{} and {} do not agree: {}", model_.checked().reference->name, other.name, run.ruling.message)};
    found.is_confirmed = found.is_confirmed || run.passed();
    if (run.passed()) found.slowest_seconds = std::max(found.slowest_seconds, run.ending.cpu_seconds);
    if (overruns) found.overrun = say("{} gets {} on it", other.name, name_of(run.ruling.verdict));
  }
  return found;
}

}  // namespace umpire
