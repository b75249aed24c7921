#include "judge/public_result.hpp"

#include <utility>

namespace umpire {
namespace {

Sweep public_sweep(const Sweep& sweep) {
  const bool shows_first = !sweep.counterexamples.empty() && sweep.counterexamples[0].is_public;
  Sweep shown{.total = sweep.total,
              .run = sweep.run,
              .failed = sweep.failed,
              .seed = sweep.seed,
              .method = sweep.method,
              .process_per_input = sweep.process_per_input,
              .resumes_games = sweep.resumes_games,
              .keeps_state = sweep.keeps_state,
              .behaves_randomly = sweep.behaves_randomly,
              .stopped = sweep.stopped,
              .seconds = sweep.seconds,
              .metrics = sweep.metrics,
              .reference_metrics = sweep.reference_metrics,
              .counterexamples = {sweep.counterexamples.begin(), sweep.counterexamples.begin() + (shows_first ? 1 : 0)},
              .shrinking = shows_first ? sweep.shrinking : ""};
  // Differences are for whoever keeps the problem, and so is the reason for them.
  if (sweep.differences.empty()) shown.caveats = sweep.caveats;
  if (!sweep.differences.empty()) shown.total.reset();
  for (Counterexample& example : shown.counterexamples)
    example.message = std::exchange(example.team_message, {}).value_or(example.message);
  return shown;
}

Messages public_notes(const Result& whole) {
  Messages notes = whole.notes;
  for (const Message& note : whole.private_notes) std::erase(notes, note);
  return notes;
}

std::vector<CaseResult> public_cases(const std::vector<CaseResult>& cases) {
  std::vector<CaseResult> shown;
  std::map<std::string, size_t> numbers;
  for (const CaseResult& test : cases) {
    // A file's name can give its content away.
    const std::string folder = test.name.substr(0, test.name.rfind('/') + 1);
    shown.push_back(test.is_public() ? for_contestants(test)
                                     : CaseResult{folder + std::to_string(++numbers[folder]), test.verdict, test.cpu_ms,
                                                  test.wall_ms, test.memory_kib});
  }
  return shown;
}

}  // namespace

CaseResult for_contestants(CaseResult test) {
  test.message = std::exchange(test.team_message, {}).value_or(test.message);
  if (test.evidence && test.evidence->is_for_judges) {
    test.evidence->input = test.evidence->expected = "";
    test.evidence->drawings = {};
  }
  return test;
}

PublicResult::PublicResult(const Result& whole)
    : shown_{.problem = whole.problem,
             .submission = whole.submission,
             .student = whole.student,
             .language = whole.language,
             .form = whole.form,
             .verdict = whole.verdict,
             .score = whole.score,
             .max_score = whole.max_score,
             .notes = public_notes(whole),
             .groups = whole.groups,
             .cases = public_cases(whole.cases),
             .reference = whole.reference,
             .sweep = whole.sweep ? std::optional(public_sweep(*whole.sweep)) : std::nullopt,
             .toolchain = whole.toolchain,
             .limits = whole.limits,
             .problem_digest = whole.problem_digest,
             .submission_digest = whole.submission_digest,
             .source = whole.source,
             .replay = whole.replay,
             .parameters = whole.parameters,
             .tested = whole.tested} {
  if (whole.diagnosis && whole.diagnosis->is_public) shown_.diagnosis = whole.diagnosis;
  const CaseResult* failure = whole.first_failure();
  if (failure != nullptr ? failure->is_public() : !whole.sweep) shown_.message = whole.message;
  if (failure != nullptr && failure->is_public() && failure->team_message)
    shown_.message = failure->name + ": " + *failure->team_message;
}

}  // namespace umpire
