#include "sweep/sweeper.hpp"

#include <fmt/format.h>

#include "judge/hints.hpp"
#include "support/random.hpp"
#include "support/stopwatch.hpp"
#include "sweep/doubts.hpp"
#include "sweep/smallest.hpp"
#include "sweep/tally.hpp"

namespace umpire {
namespace {

void record_sweep(SweepOutcome outcome, Result& result) {
  const Sweep& sweep = result.sweep.emplace(std::move(outcome.sweep));
  result.notes.insert(result.notes.end(), outcome.notes.begin(), outcome.notes.end());
  if (!outcome.error.empty()) throw JudgeError(outcome.error);
  if (result.verdict != Verdict::AC || sweep.failed == 0) return;
  result.verdict = sweep.counterexamples.empty() ? Verdict::WA : sweep.counterexamples[0].verdict;
  result.message = sweep.search ? sweep.counterexamples.at(0).message
                                : say("passes the tests, but fails {} of the {} inputs swept",
                                      format_count(sweep.failed), format_count(sweep.run));
}

bool is_hidden_test(const Problem& problem, const std::string& input) {
  // Spacing apart, since an author's file may have been written otherwise than a generator would.
  const auto bare = [](const std::string& text) { return join(words_of(text), ""); };
  const std::string wanted = bare(input);
  return std::any_of(problem.cases.begin(), problem.cases.end(), [&](const Case& test) {
    const std::string text = test.is_sample() ? "" : test.input.text();
    return !test.is_sample() && text.size() <= 8 * input.size() + 100 && bare(text) == wanted;
  });
}

bool is_the_model(const Result& result, const Submission& model) {
  return result.verdict == Verdict::AC && result.submission_digest == model.source.digest();
}

}  // namespace

Graded Sweeper::assess(const Submission& submission, const AssessOptions& options) {
  FormChoices choices(runner_, submission);
  Graded graded = grader_.grade(choices, options.grading);
  Result& result = graded.result;
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE) return graded;
  try {
    if (options.sweep || options.search) add_sweep(choices, options, graded);
    if (!options.compare_with_model || runner_.request().stop.is_stopped()) return graded;
    if (Histograms figures = result.metrics().empty() ? Histograms{} : model_on_tests(result); !figures.empty())
      result.reference = {model_reference(runner_.problem())->name, std::move(figures)};
    if (options.sweep && result.sweep && result.sweep->stopped.empty() && !result.sweep->metrics.empty())
      result.sweep->reference_metrics = model_on_sweep(result, *result.sweep);
  } catch (const JudgeError& error) {
    result.verdict = Verdict::JE;
    result.message = error.message();
  } catch (const Interrupted&) {
    if (!result.sweep) throw;
  }
  return graded;
}

/// Grading stops at the first failure, and a later test may be smaller.
FailedTest Sweeper::smallest_failed_test(const Graded& graded, const FailedTest& first) {
  const Problem& problem = runner_.problem();
  std::vector<const Case*> smaller;
  for (size_t i = 0; i < problem.cases.size(); ++i) {
    if (problem.cases[i].input.size() < first.test.input.size() && graded.result.cases.at(i).verdict == Verdict::SKIP)
      smaller.push_back(&problem.cases[i]);
  }
  std::ranges::stable_sort(smaller, {}, [](const Case* test) { return test->input.size(); });
  for (const Case* stored : smaller) {
    FailedTest tried{test_of(*stored)};
    tried.run = runner_.run(graded.solution, tried.test, graded.result.limits);
    const Verdict verdict = tried.run.ruling.verdict;
    if (verdict == Verdict::TLE) break;
    if (verdict == first.run.ruling.verdict && checker_.check_failure(tried.test, verdict).doubt().empty())
      return tried;
  }
  return first;
}

void Sweeper::add_smallest_failure(Graded& graded) {
  const Problem& problem = runner_.problem();
  const Verdict verdict = graded.result.verdict;
  if ((verdict != Verdict::WA && verdict != Verdict::RTE) || graded.failures.empty()) return;
  const Stopwatch clock;
  SweepOutcome outcome{
      .sweep = {.run = graded.result.passed_cases() + 1, .failed = 1, .method = "fresh", .process_per_input = true},
      .smallest = smallest_failed_test(graded, graded.failures[0])};
  outcome.sweep.search = SearchCoverage{{{"tests", outcome.sweep.run}}};
  outcome.sweep.counterexamples = {counterexample_of(problem, outcome.smallest->test, outcome.smallest->run)};
  try {
    SweepOutcome shrunk = outcome;
    if (model_reference(problem) != nullptr && !problem.has_open_answers()) shrink_first(graded, true, shrunk);
    const FailedTest failure = shrunk.smallest.value_or(FailedTest{});
    const bool is_new = failure.test.input != outcome.sweep.counterexamples[0].input;
    if (!is_new || checker_.check_failure(failure.test, verdict).doubt().empty()) outcome = std::move(shrunk);
  } catch (const UserError& error) {
    outcome.sweep.shrinking = error.message();
  }
  outcome.sweep.seconds = clock.seconds();
  graded.counterexample = std::move(outcome.smallest);
  graded.result.sweep = std::move(outcome.sweep);
}

void Sweeper::add_sweep(FormChoices& choices, const AssessOptions& options, Graded& graded) {
  const auto examine = [&](const Graded& form) {
    return options.search ? search(form, *options.search) : sweep(form, options.sweep.value_or(SweepRequest{}));
  };
  const auto failed_to_load = [](const SweepOutcome& one) {
    return one.smallest && one.smallest->run.call == CallEnd::not_loaded;
  };
  const bool passes_tests = graded.result.verdict == Verdict::AC;
  SweepOutcome outcome = examine(graded);
  // The tests may not tell a file's forms apart, and the counterexample may be the form's doing.
  while (passes_tests && outcome.smallest && outcome.error.empty() && !runner_.request().stop.is_stopped()) {
    const Test& test = outcome.smallest->test;
    std::optional<Solution> solution = choices.next(failed_to_load(outcome), test, graded.result.limits);
    if (!solution) break;
    const Output output = test.answer.empty() && !runner_.problem().is_dialogue() ? Output::unjudged : Output::judged;
    if (!failed_to_load(outcome) && !runner_.run(*solution, test, graded.result.limits, output).passed()) continue;
    Graded other = grader_.grade_as(choices.submission(), std::move(*solution), options.grading);
    if (other.result.verdict != Verdict::AC) continue;
    SweepOutcome second = examine(other);
    // A search finds one failure at most, so it is enough that this form got past the last.
    const bool is_better = options.search ? !failed_to_load(second) : second.sweep.failed < outcome.sweep.failed;
    if (!second.sweep.stopped.empty() || !is_better) continue;
    graded = std::move(other);
    outcome = std::move(second);
  }
  if (outcome.smallest) {
    graded.counterexample = outcome.smallest;
    outcome.sweep.counterexamples.at(0).is_public = !is_hidden_test(runner_.problem(), outcome.smallest->test.input);
  }
  if (outcome.smallest && runner_.problem().cases.empty() && outcome.sweep.stopped.empty()) {
    for (const Hint& hint :
         hints_for(runner_, choices.submission(), graded.solution, graded.result, {*outcome.smallest}))
      outcome.notes.push_back(hint.text);
  }
  const Problem& problem = runner_.problem();
  if (outcome.sweep.failed == 0)
    std::ranges::copy(caveats_for(graded.solution), std::back_inserter(outcome.sweep.caveats));
  if (outcome.sweep.failed == 0 && problem.has_result_rules() && !problem.schema)
    outcome.sweep.caveats.push_back(
        say("There is a rule on `result`, so any input on which the model crashed or was slow was passed over."));
  const bool inputs_are_doubtful =
      options.sweep && !options.search ? are_inputs_doubtful(problem, *options.sweep) : !problem.unread.empty();
  if (!runner_.request().stop.is_stopped() || inputs_are_doubtful || problem.has_open_answers())
    weigh_counterexamples(problem, checker_, inputs_are_doubtful, graded.result.submission_digest, outcome);
  if (!outcome.sweep.differences.empty() && !inputs_are_doubtful && outcome.sweep.stopped.empty())
    search_past_doubts(graded, options.search.value_or(SearchRequest{}), outcome);
  graded.searched = std::move(outcome.searched);
  record_sweep(std::move(outcome), graded.result);
}

SweepOutcome Sweeper::search(const Graded& graded, const SearchRequest& request) {
  const Problem& problem = runner_.problem();
  Model* model = problem.is_dialogue() || model_reference(problem) == nullptr ? nullptr : &model_;
  if (model != nullptr) model->checked();
  const Stopwatch clock;
  SweepOutcome outcome = search_for_failure(runner_, pool_, inputs_, model,
                                            {graded.solution, graded.result.limits, graded.failures}, request);
  outcome.sweep.seconds = clock.seconds();
  return outcome;
}

/// One answer in doubt must not hide the failures that are not.
void Sweeper::search_past_doubts(Graded& graded, const SearchRequest& request, SweepOutcome& outcome) {
  const Problem& problem = runner_.problem();
  const auto is_in_doubt = [&](const FailedTest& failure) {
    return is_answer_in_doubt(problem, checker_, graded.result.submission_digest, failure);
  };
  std::vector<FailedTest> suspects;
  for (const Counterexample& difference : outcome.sweep.differences) {
    if (!difference.is_cut) suspects.push_back({test_from(problem, with_final_newline(difference.input))});
  }
  SweepOutcome found = search_for_failure(runner_, pool_, inputs_, &model_,
                                          {graded.solution, graded.result.limits, suspects, is_in_doubt}, request);
  if (!found.smallest || is_in_doubt(*found.smallest)) return;
  found.sweep.counterexamples.at(0).is_public = !is_hidden_test(problem, found.smallest->test.input);
  found.sweep.seconds = outcome.sweep.seconds;
  graded.counterexample = found.smallest;
  outcome = std::move(found);
}

SweepOutcome Sweeper::sweep_list(const Graded& graded, const SweepRequest& request, const SweepInputs::Made& inputs) {
  ModelAnswers answers(runner_, model_, cache_, graded.result.limits);
  SweepOutcome outcome = sweep_inputs(runner_, pool_, answers, {graded.solution, graded.result.limits, graded.failures},
                                      request, inputs.list);
  if (inputs.are_all) outcome.sweep.total = inputs.list.size();
  if (!inputs.are_all) outcome.sweep.seed = request.seed;
  return outcome;
}

/// Passes over the inputs that the model fails on, which an unread constraint most likely forbids.
SweepOutcome Sweeper::sweep_answerable(const Graded& graded, const SweepRequest& request, const InputList& all) {
  constexpr size_t kBlock = 1024;
  const InputList asked =
      all.select(choose_distinct(request.sample > 0 ? request.sample : all.size(), all.size(), request.seed));
  ModelAnswers answers(runner_, model_, cache_, graded.result.limits);
  std::vector<std::vector<size_t>> blocks((asked.size() + kBlock - 1) / kBlock);
  pool_.for_each(blocks.size(), [&](size_t i) { blocks[i] = answers.answerable(asked.range(i * kBlock, kBlock)); });
  std::vector<size_t> places;
  for (size_t i = 0; i < blocks.size(); ++i) {
    for (const size_t place : blocks[i]) places.push_back(i * kBlock + place);
  }
  if (places.empty())
    throw UserError(
        say("{}: the model fails on every input that the rules give. Mend one or the other.", runner_.problem().id));
  SweepOutcome outcome =
      sweep_list(graded, {0, request.seed, request.fresh, request.budget_seconds}, {asked.select(places)});
  outcome.sweep.caveats.push_back(
      say("{} inputs on which the model fails were passed over.", format_count(asked.size() - places.size())));
  return outcome;
}

SweepOutcome Sweeper::sweep(const Graded& graded, const SweepRequest& request) {
  const Stopwatch clock;
  if (!runner_.problem().is_dialogue()) model_.checked();
  const SweepInputs::Made& inputs = inputs_.for_request(request);
  SweepOutcome outcome;
  bool is_sound = true;
  try {
    outcome = sweep_list(graded, request, inputs);
    if (inputs.are_unchecked && outcome.smallest && outcome.error.empty() && !runner_.request().stop.is_stopped())
      is_sound = inputs_.vouch_for(outcome.smallest->test.input);
  } catch (const UserError& error) {
    if (dynamic_cast<const ModelFailure*>(&error) != nullptr && are_inputs_doubtful(runner_.problem(), request)) {
      outcome = sweep_answerable(graded, request, inputs.list);
    } else {
      // The model may have failed on an input that a validator would have rejected.
      if (!inputs.are_unchecked || !inputs_.check_all()) throw;
      is_sound = false;
    }
  }
  if (!is_sound) outcome = sweep_list(graded, request, inputs_.for_request(request));
  // Among all the inputs that the package's own program lists, the shortest that fails is already first.
  const bool is_shortest = outcome.sweep.is_complete() && !runner_.problem().sweep.enumerator.empty();
  // Shrinking goes by the rules, and could make an invalid input of an author's valid one.
  if (!is_shortest && (runner_.problem().unread.empty() || are_inputs_doubtful(runner_.problem(), request)))
    shrink_first(graded, request.fresh, outcome);
  outcome.sweep.seconds = clock.seconds();
  return outcome;
}

void Sweeper::shrink_first(const Graded& graded, bool must_be_fresh, SweepOutcome& outcome) {
  if (!outcome.smallest || !outcome.error.empty() || outcome.sweep.behaves_randomly ||
      runner_.request().stop.is_stopped())
    return;
  const Problem& problem = runner_.problem();
  double start_up_seconds = graded.result.limits.time_seconds;
  for (const CaseResult& test : graded.result.cases) {
    if (test.verdict != Verdict::SKIP) start_up_seconds = std::min(start_up_seconds, test.cpu_ms / 1000);
  }
  try {
    FailureFinder finder(runner_, pool_, inputs_.filter(), problem.is_dialogue() ? nullptr : &model_, graded.solution,
                         graded.result.limits, must_be_fresh || outcome.sweep.process_per_input);
    Smallest smallest = shrink_failure(finder, *outcome.smallest, start_up_seconds);
    outcome.sweep.shrinking = std::move(smallest.remark);
    if (!smallest.failure) return;
    std::vector<Counterexample>& examples = outcome.sweep.counterexamples;
    examples[0] = counterexample_of(problem, smallest.failure->test, smallest.failure->run);
    const auto repeats_it = [&](const Counterexample& other) { return other.input == examples[0].input; };
    examples.erase(std::remove_if(examples.begin() + 1, examples.end(), repeats_it), examples.end());
    outcome.smallest = std::move(smallest.failure);
  } catch (const Interrupted&) {
    outcome.sweep.shrinking = say("Shrinking was interrupted.");
  }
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
  std::string generator = sources.enumerator.empty() && sources.random.empty() ? "rules" : "";
  for (const fs::path& program : sources.enumerator.empty() ? sources.random : std::vector{sources.enumerator})
    generator += runner_.tool(program).build.digest;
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
