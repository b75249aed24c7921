#include "sweep/failure_finder.hpp"

#include "support/encoding.hpp"
#include "sweep/method.hpp"
#include "sweep/slices.hpp"

namespace umpire {
namespace {

constexpr size_t kQuickPiece = 512;
constexpr size_t kReusedPiece = 32;
/// A reused process is cut short after this, so that the clock is looked at.
constexpr double kLongestPieceSeconds = 1;

}  // namespace

FailureFinder::FailureFinder(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, Model* model,
                             const Solution& solution, const CaseLimits& limits, bool must_be_fresh)
    : runner_(runner),
      pool_(pool),
      filter_(filter),
      model_(model),
      solution_(solution),
      limits_(limits),
      reuses_(first_method(runner.problem(), solution, must_be_fresh) != Reuse::none) {}

CaseLimits FailureFinder::limits_with(double seconds) const {
  return {seconds, limits_.memory_mib, limits_.output_mib};
}

TestRun FailureFinder::run_model(const std::string& input, double seconds) {
  TestRun run =
      runner_.run(model_->checked().solution, test_from(problem(), input), limits_with(seconds), Output::unjudged);
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  return run;
}

TestRun FailureFinder::run_solution(const Test& test, double seconds, bool has_answer) {
  TestRun run = runner_.run(solution_, test, limits_with(seconds), output_for(has_answer));
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  return run;
}

RunList FailureFinder::run_some(const Solution& solution, TestRunner::Texts inputs, TestRunner::Texts answers,
                                double seconds, Output output) {
  const Reuse reuse = first_method(problem(), solution, !reuses_);
  const size_t count = reuse == Reuse::none ? 1 : inputs.size();
  try {
    RunList runs = run_slice(runner_, solution, inputs.first(count), answers.first(count),
                             {limits_with(seconds), reuse, output, kLongestPieceSeconds, true});
    if (runs.back().ruling.verdict == Verdict::JE) throw JudgeError(runs.back().ruling.message);
    return runs;
  } catch (const StateKept&) {
    reuses_ = false;
    return run_some(solution, inputs, answers, seconds, output);
  }
}

void FailureFinder::try_solution(TestRunner::Texts inputs, TestRunner::Texts answers, const Aim& aim,
                                 Findings& findings) {
  const bool has_answers = has_model() && aim.model_seconds > 0;
  size_t done = 0;
  const auto record = [&](const TestRun& run) {
    if (run.passed()) {
      findings.passed.push_back(findings.done);
    } else if (!aim.only || run.ruling.verdict == aim.only) {
      FailedTest failure{test_from(problem(), inputs[done], answers[done]), run};
      if (!is_in_doubt_ || !is_in_doubt_(failure)) findings.found = {findings.done, false, std::move(failure)};
    }
    ++done;
    ++findings.done;
  };
  while (done < inputs.size() && !findings.found && !aim.is_out_of_time()) {
    const RunList runs =
        run_some(solution_, inputs.subspan(done), answers.subspan(done), aim.solution_seconds, output_for(has_answers));
    for (size_t i = 0; i < runs.size() && !findings.found; ++i) record(runs[i]);
  }
}

/// The inputs have all been accepted by the validators.
FailureFinder::Findings FailureFinder::try_piece(TestRunner::Texts inputs, const Aim& aim) {
  Findings findings;
  if (!has_model() || aim.model_seconds == 0) {
    try_solution(inputs, Strings(inputs.size()), aim, findings);
    return findings;
  }
  while (findings.done < inputs.size() && !findings.found && !aim.is_out_of_time()) {
    const TestRunner::Texts rest = inputs.subspan(findings.done);
    const RunList runs =
        run_some(model_->checked().solution, rest, Strings(rest.size()), aim.model_seconds, Output::unjudged);
    Strings answers;
    while (answers.size() < runs.size() && runs[answers.size()].passed())
      answers.push_back(runs[answers.size()].output);
    try_solution(rest.first(answers.size()), answers, aim, findings);
    if (!answers.empty()) continue;
    // Only a process of its own says why it failed.
    TestRun run = runs[0].had_own_process ? runs[0] : run_model(rest[0], aim.model_seconds);
    if (run.passed()) {
      try_solution(rest.first(1), Strings{run.output}, aim, findings);
      continue;
    }
    if (!aim.only) findings.found = {findings.done, true, {test_from(problem(), rest[0]), std::move(run)}};
    ++findings.done;
  }
  return findings;
}

FailureFinder::Findings FailureFinder::first_failure(TestRunner::Texts inputs, const Aim& aim) {
  const size_t size = is_quick() ? kQuickPiece : reuses_ ? kReusedPiece : 1;
  std::vector<Findings> pieces((inputs.size() + size - 1) / size);
  pool_.first_where(pieces.size(), [&](size_t piece) {
    Strings accepted;
    std::vector<size_t> places;
    const size_t end = std::min(inputs.size(), (piece + 1) * size);
    for (size_t place = piece * size; place < end; ++place) {
      if (aim.is_out_of_time()) return false;
      if (!filter_.accepts(inputs[place])) continue;
      accepted.push_back(inputs[place]);
      places.push_back(place);
    }
    Findings& findings = pieces[piece] = try_piece(accepted, aim);
    for (size_t& index : findings.passed) index = places[index];
    findings.done = findings.done < places.size() ? places[findings.done] : end;
    if (findings.found) findings.found->index = places[findings.found->index];
    return findings.found.has_value();
  });
  Findings all;
  for (size_t piece = 0; piece < pieces.size() && !all.found; ++piece) {
    all.passed.insert(all.passed.end(), pieces[piece].passed.begin(), pieces[piece].passed.end());
    if (all.done == piece * size) all.done = std::max(all.done, pieces[piece].done);
    all.found = std::move(pieces[piece].found);
  }
  return all;
}

bool FailureFinder::was_answered(const FailedTest& failure) const {
  return has_model() &&
         (!failure.test.answer.empty() || (failure.run.ruling.verdict == Verdict::WA && !solution_.is_function()));
}

std::optional<FailedTest> FailureFinder::confirm(const FailedTest& failure) {
  Test test = failure.test;
  const bool has_answer = was_answered(failure);
  // The second try is only for a model that has not said the same as before.
  for (int tries = 0; has_answer && tries < 2; ++tries) {
    std::string answer = model_->answer(test);
    if (answer == test.answer || runner_.validate({test.input, answer, test.settings}, test.answer).passed()) break;
    if (tries == 1) throw model_->has_no_one_answer(test.input);
    test.answer = std::move(answer);
  }
  TestRun run = run_solution(test, limits_.time_seconds, has_answer);
  return run.passed() ? std::nullopt : std::optional(FailedTest{std::move(test), std::move(run)});
}

}  // namespace umpire
