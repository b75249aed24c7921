#include "judge/public_result.hpp"

namespace umpire {
namespace {

Sweep public_sweep(const Sweep& sweep) {
  const bool shows_first = !sweep.counterexamples.empty() && sweep.counterexamples[0].is_public;
  return {.total = sweep.total,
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
}

std::vector<CaseResult> public_cases(const std::vector<CaseResult>& cases) {
  std::vector<CaseResult> shown;
  std::map<std::string, size_t> numbers;
  for (const CaseResult& test : cases) {
    // A file's name can give its content away.
    const std::string folder = test.name.substr(0, test.name.rfind('/') + 1);
    shown.push_back(test.is_public() ? test
                                     : CaseResult{folder + std::to_string(++numbers[folder]), test.verdict, test.cpu_ms,
                                                  test.wall_ms, test.memory_kib});
  }
  return shown;
}

}  // namespace

PublicResult::PublicResult(const Result& whole)
    : shown_{.problem = whole.problem,
             .submission = whole.submission,
             .student = whole.student,
             .language = whole.language,
             .form = whole.form,
             .verdict = whole.verdict,
             .score = whole.score,
             .max_score = whole.max_score,
             .notes = whole.notes,
             .groups = whole.groups,
             .cases = public_cases(whole.cases),
             .reference = whole.reference,
             .sweep = whole.sweep ? std::optional(public_sweep(*whole.sweep)) : std::nullopt,
             .toolchain = whole.toolchain,
             .limits = whole.limits,
             .problem_digest = whole.problem_digest,
             .submission_digest = whole.submission_digest,
             .source = whole.source,
             .replay = whole.replay} {
  const CaseResult* failure = whole.first_failure();
  if (failure != nullptr ? failure->is_public() : !whole.sweep) shown_.message = whole.message;
}

}  // namespace umpire
