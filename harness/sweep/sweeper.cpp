#include "sweep/sweeper.hpp"

#include <fmt/format.h>

#include "support/stopwatch.hpp"
#include "sweep/generators.hpp"

namespace umpire {
namespace {

void record_sweep(SweepOutcome outcome, Result& result) {
  const Sweep& sweep = result.sweep.emplace(std::move(outcome.sweep));
  result.notes.insert(result.notes.end(), outcome.notes.begin(), outcome.notes.end());
  if (!outcome.error.empty()) throw JudgeError(outcome.error);
  if (result.verdict != Verdict::AC || sweep.failed == 0) return;
  result.verdict = sweep.counterexamples.empty() ? Verdict::WA : sweep.counterexamples[0].verdict;
  result.message =
      say("passes the tests, but fails {} of the {} inputs swept", format_count(sweep.failed), format_count(sweep.run));
}

bool is_the_model(const Result& result, const Submission& model) {
  return result.verdict == Verdict::AC && result.submission_digest == model.source.digest();
}

}  // namespace

void require_sweepable(const Problem& problem, const SweepRequest& request) {
  const std::string settings = (problem.folder / "umpire.yaml").string();
  if (!problem.can_be_swept())
    throw UserError(
        settings + ": it names no generator to sweep with. Add `sweep: {enumerate: PATH}` or `sweep: {random: PATH}`.");
  if (request.sample == 0 && problem.sweep.enumerator.empty())
    throw UserError(settings + ": it has only a random generator, which cannot list every input. Use --sample N.");
  if (!problem.is_dialogue() && model_reference(problem) == nullptr) {
    throw UserError((problem.reference_folder / "accepted").string() +
                    ": a sweep takes its answers from a model solution. Put one in this folder.");
  }
}

Graded Sweeper::assess(const Submission& submission, const AssessOptions& options) {
  FormChoices choices(runner_, submission);
  Graded graded = grader_.grade(choices, options.grading);
  Result& result = graded.result;
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE) return graded;
  try {
    if (options.sweep) add_sweep(choices, options, graded);
    if (!options.compare_with_model || runner_.request().stop.is_stopped()) return graded;
    if (Histograms figures = result.metrics().empty() ? Histograms{} : model_on_tests(result); !figures.empty())
      result.reference = {model_reference(runner_.problem())->name, std::move(figures)};
    if (result.sweep && result.sweep->stopped.empty() && !result.sweep->metrics.empty())
      result.sweep->reference_metrics = model_on_sweep(result, *result.sweep);
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JE;
    result.message = error.message();
  } catch (const Interrupted&) {
    if (!result.sweep) throw;
  }
  return graded;
}

void Sweeper::add_sweep(FormChoices& choices, const AssessOptions& options, Graded& graded) {
  const SweepRequest request = options.sweep.value_or(SweepRequest{});
  const bool passes_tests = graded.result.verdict == Verdict::AC;
  SweepOutcome outcome = sweep(graded, request);
  const std::optional<Test> smallest = outcome.smallest;
  record_sweep(std::move(outcome), graded.result);
  // The tests may not tell a file's forms apart, and the counterexample may be the form's doing.
  while (passes_tests && smallest && graded.result.verdict != Verdict::AC) {
    std::optional<Solution> solution = choices.next(false, *smallest, graded.result.limits);
    if (!solution) return;
    if (!runner_.run(*solution, *smallest, graded.result.limits).passed()) continue;
    Graded other = grader_.grade_as(choices.submission(), std::move(*solution), options.grading);
    if (other.result.verdict != Verdict::AC) continue;
    SweepOutcome second = sweep(other, request);
    if (!second.sweep.stopped.empty() || second.sweep.failed >= graded.result.sweep.value_or(Sweep{}).failed) continue;
    graded = std::move(other);
    record_sweep(std::move(second), graded.result);
  }
}

SweepOutcome Sweeper::sweep(const Graded& graded, const SweepRequest& request) {
  const Stopwatch clock;
  const bool is_enumerated = !runner_.problem().sweep.enumerator.empty();
  ModelAnswers answers(runner_, model_, cache_, graded.result.limits);
  const InputList inputs =
      is_enumerated ? enumerate_inputs(runner_) : random_inputs(runner_, pool_, request.sample, request.seed);
  SweepOutcome outcome =
      sweep_inputs(runner_, pool_, answers, {graded.solution, graded.result.limits, graded.failures}, request, inputs);
  if (is_enumerated) outcome.sweep.total = inputs.size();
  if (!is_enumerated) outcome.sweep.seed = request.seed;
  outcome.sweep.seconds = clock.seconds();
  return outcome;
}

Histograms Sweeper::model_on_tests(const Result& result) {
  return figures_.get("tests", [&](const Submission& model) {
    if (is_the_model(result, model)) return result.metrics();
    const Result own = grader_.grade(model, {.reports_cases = false}).result;
    return own.verdict == Verdict::AC ? own.metrics() : Histograms{};
  });
}

Histograms Sweeper::model_on_sweep(const Result& result, const Sweep& swept) {
  const SweepRequest request{swept.is_sample() ? swept.run : 0, swept.seed.value_or(0)};
  const SweepSources& sources = runner_.problem().sweep;
  const std::string& generator =
      runner_.tool(sources.enumerator.empty() ? sources.random : sources.enumerator).build.digest;
  return figures_.get(fmt::format("{} {} {}", generator, request.sample, request.seed), [&](const Submission& model) {
    if (is_the_model(result, model)) return swept.metrics;
    const Graded graded = grader_.grade(model, {.reports_cases = false});
    if (graded.result.verdict != Verdict::AC) return Histograms{};
    Sweep own = sweep(graded, request).sweep;
    runner_.request().stop.throw_if_stopped();
    return own.stopped.empty() && own.failed == 0 ? std::move(own.metrics) : Histograms{};
  });
}

}  // namespace umpire
