#include "sweep/search.hpp"

#include "inputs/text/input_text.hpp"
#include "support/stopwatch.hpp"
#include "sweep/search_plan.hpp"
#include "sweep/size_climb.hpp"
#include "sweep/smallest.hpp"
#include "sweep/tally.hpp"

namespace umpire {
namespace {

/// The largest inputs come after this many rounds or this share of the time. The rest of it goes on more rounds.
constexpr size_t kRoundsBeforeClimb = 2;
constexpr double kShareBeforeClimb = 0.4;
constexpr size_t kMostEmptyRounds = 20;
constexpr size_t kKeptOfEachBatch = 12;
constexpr size_t kMostKeptInputs = 120;

class Searcher {
 public:
  Searcher(TestRunner& runner, ThreadPool& pool, SweepInputs& inputs, Model* model, const SweepSubject& subject,
           const SearchRequest& request)
      : runner_(runner),
        pool_(pool),
        inputs_(inputs),
        model_(model != nullptr ? &model->checked() : nullptr),
        subject_(subject),
        request_(request),
        finder_(runner, pool, inputs.filter(), model, subject.solution, subject.limits, false),
        plan_(runner, pool, inputs, subject.solution, request, finder_.is_quick(),
              [this] { return is_out_of_time(); }) {
    finder_.pass_over(subject.is_in_doubt);
  }

  SweepOutcome run() {
    Sweep& sweep = outcome_.sweep;
    try {
      search();
    } catch (const Interrupted&) {
      sweep.stopped = say("it was interrupted");
    } catch (const JudgeError& error) {
      sweep.stopped = say("there was a judge error");
      outcome_.error = error.message();
    }
    if (failure_) {
      sweep.failed = 1;
      sweep.counterexamples = {counterexample_of(runner_.problem(), failure_->test, failure_->run)};
    }
    outcome_.smallest = failure_;
    sweep.method = "fresh";
    sweep.process_per_input = !finder_.reuses_processes();
    sweep.keeps_state |= subject_.solution.is_function() && subject_.solution.build.facts.traits.holds_state;
    sweep.seed = request_.seed;
    if (is_complete_ && !failure_ && coverage_.unanswered == 0) sweep.total = sweep.run;
    describe_coverage();
    sweep.search = std::move(coverage_);
    return std::move(outcome_);
  }

 private:
  bool is_out_of_time() const {
    runner_.request().stop.throw_if_stopped();
    runner_.request().notify(SearchAdvanced{tried_, clock_.seconds(), request_.seconds});
    // However short the time, a search that tried nothing would say nothing.
    return tried_ > 0 && clock_.seconds() > request_.seconds;
  }

  void search() {
    for (size_t round = 0, empty = 0; !failure_ && !is_complete_ && !is_out_of_time() && empty < kMostEmptyRounds;
         ++round) {
      const size_t before = tried_;
      for (const auto& make_batch : plan_.round(round)) {
        if (!failure_ && !is_complete_ && !is_out_of_time()) try_batch(make_batch());
        if (round > 0 && clock_.seconds() > kShareBeforeClimb * request_.seconds) climb();
      }
      if (round == 0 && !failure_) try_failed_tests();
      if (round + 1 == kRoundsBeforeClimb) climb();
      empty = tried_ == before ? empty + 1 : 0;
    }
    if (!runner_.problem().can_be_swept() && inputs_.backwards() == nullptr)
      throw UserError(
          say("{}: it cannot be run backwards to make inputs, since it uses a part of testlib that umpire does not "
              "follow. Give rules with --where, or add a generator.",
              runner_.problem().sweep.validator.string()));
    climb();
    answer_failure();
    if (failure_ || subject_.is_in_doubt || tried_ > (model_ != nullptr ? coverage_.unanswered : 0)) return;
    throw UserError(
        say("{}: no input could be tried. Either the input validators or a rule on `result` reject all that is made, "
            "or the model answers none.",
            runner_.problem().id));
  }

  /// A crash that was found beyond the model's reach may have been shrunk to within it.
  void answer_failure() {
    if (!failure_ || model_ == nullptr || finder_.was_answered(*failure_) ||
        !reach_.covers(bulk_of_text(runner_.problem(), failure_->test.input)))
      return;
    const TestRun run = finder_.run_model(failure_->test.input, 2 * brief_seconds());
    if (run.passed()) failure_->test.answer = run.output;
    if (!run.passed()) require_excuse(runner_.problem(), *model_, failure_->test.input, run);
  }

  void try_failed_tests() {
    Strings failed;
    for (const FailedTest& one : subject_.failed_tests) {
      if (one.test.files.empty()) failed.push_back(one.test.input);
    }
    try_batch(plan_.batch_of("tests", failed));
  }

  void count(const std::string& stage, size_t inputs, bool are_answered) {
    if (inputs == 0) return;
    const auto entry = std::find_if(coverage_.stages.begin(), coverage_.stages.end(),
                                    [&](const auto& one) { return one.first == stage; });
    (entry != coverage_.stages.end() ? *entry : coverage_.stages.emplace_back(stage, 0)).second += inputs;
    outcome_.sweep.run = tried_ += inputs;
    if (!are_answered && !runner_.problem().is_dialogue()) coverage_.unanswered += inputs;
  }

  /// How long each program takes on the first input, which is its cost of starting.
  void measure_start_up(const std::string& input) {
    if (start_up_seconds_ >= 0 || !finder_.filter().accepts(input)) return;
    std::array<TestRun, 2> runs;
    const double limit = subject_.limits.time_seconds;
    pool_.for_each(model_ != nullptr ? 2 : 1, [&](size_t i) {
      runs.at(i) = i == 0 ? finder_.run_solution(test_from(runner_.problem(), input), std::min(limit, 1.0), false)
                          : finder_.run_model(input, std::max(limit, 5.0));
    });
    const auto seconds_of = [](const TestRun& run) {
      return run.ending.killed_for == KilledFor::nothing ? run.ending.cpu_seconds : 0;
    };
    start_up_seconds_ = std::max(seconds_of(runs[0]), seconds_of(runs[1]));
  }

  double brief_seconds() const { return brief_limit(std::max(start_up_seconds_, 0.0)); }

  void try_batch(const SearchBatch& batch) {
    const bool holds_the_last = plan_.has_listed_all();
    const std::optional<inputs::Reach> reach = plan_.listed_reach();
    if (!batch.inputs.empty()) measure_start_up(batch.inputs[0]);
    for (size_t i = 0; i < batch.inputs.size() && outcome_.searched.size() < kMostKeptInputs;
         i += 1 + batch.inputs.size() / kKeptOfEachBatch)
      outcome_.searched.push_back(batch.inputs[i]);
    std::vector<size_t> pending(batch.inputs.size());
    std::iota(pending.begin(), pending.end(), 0);
    while (!pending.empty() && !failure_ && !is_out_of_time()) {
      // Those within the model's reach go first; the rest are only run.
      const auto beyond = std::stable_partition(
          pending.begin(), pending.end(), [&](size_t i) { return model_ != nullptr && reach_.covers(batch.bulks[i]); });
      const bool are_answered = beyond != pending.begin();
      const size_t done = try_inputs(batch, {pending.begin(), are_answered ? beyond : pending.end()}, are_answered);
      pending.erase(pending.begin(), pending.begin() + static_cast<ptrdiff_t>(done));
    }
    if (!pending.empty() || failure_ || has_passed_over_ || (batch.stage != "small" && batch.stage != "listed")) return;
    is_complete_ = holds_the_last;
    if (coverage_.unanswered == 0 || model_ == nullptr) covered_reach_ = reach;
  }

  /// Gives how many of them it is done with.
  size_t try_inputs(const SearchBatch& batch, const std::vector<size_t>& places, bool are_answered) {
    Strings texts;
    for (const size_t place : places) texts.push_back(batch.inputs[place]);
    const double seconds =
        std::min(subject_.limits.time_seconds, solution_seconds_ > 0 ? solution_seconds_ : 2 * brief_seconds());
    const FailureFinder::Aim aim{
        seconds, are_answered ? 2 * brief_seconds() : 0, {}, [this] { return is_out_of_time(); }};
    const FailureFinder::Findings findings = finder_.first_failure(texts, aim);
    count(batch.stage, findings.passed.size(), are_answered);
    for (size_t i = 0; are_answered && i < findings.passed.size(); ++i)
      reach_.note_answer(batch.bulks[places[findings.passed[i]]]);
    if (!findings.found) return findings.done;

    const auto& [index, is_models, failure] = *findings.found;
    const inputs::Bulk& bulk = batch.bulks[places[index]];
    if (batch.stage == "listed") inputs_.vouch_for(failure.test.input);
    if (is_models) {
      require_excuse(runner_.problem(), *model_, failure.test.input, failure.run);
      if (is_overrun(model_->solution, failure.run)) reach_.note_overrun(bulk);
      has_passed_over_ = true;
    } else if (settle(failure, bulk,
                      [&, &place = index] { return fails_again(std::span(texts).first(place + 1), aim); })) {
      count(batch.stage, 1, are_answered);
    } else {
      return index;
    }
    return index + 1;
  }

  /// What earlier inputs left behind would spoil the last again; chance hardly would.
  bool fails_again(TestRunner::Texts inputs, const FailureFinder::Aim& aim) {
    const FailureFinder::Findings again = finder_.first_failure(inputs, {aim.solution_seconds, aim.model_seconds});
    return again.found && again.found->index + 1 == inputs.size();
  }

  /// A failure so far has only been seen under a brief limit, and perhaps in a reused process. False if the input is to
  /// be tried again.
  bool settle(const FailedTest& suspect, const inputs::Bulk& bulk, const std::function<bool()>& recurs_in_reuse) {
    const bool is_slow = suspect.run.ruling.verdict == Verdict::TLE;
    // Waiting out the whole limit once is enough: on the smallest hang, or on the least size that is too slow.
    if (is_slow && is_tiny(bulk) && solution_seconds_ == 0 && keep_shrunk(suspect)) return true;
    if (is_slow && !is_tiny(bulk)) climb();
    if (failure_) return true;
    const Message remark = outcome_.sweep.shrinking;
    failure_ = is_slow && solution_seconds_ > 0 ? suspect : finder_.confirm(suspect);
    if (failure_) {
      if (!is_slow || remark.empty()) keep_shrunk(*failure_);
      return true;
    }
    outcome_.sweep.shrinking = {};
    if (is_slow) {
      solution_seconds_ = subject_.limits.time_seconds;
    } else if (suspect.run.had_own_process || !recurs_in_reuse()) {
      outcome_.sweep.behaves_randomly = true;
      failure_ = suspect;
    } else {
      outcome_.sweep.keeps_state = true;
      finder_.stop_reusing_processes();
      return false;
    }
    return true;
  }

  bool keep_shrunk(const FailedTest& failure) {
    Smallest smallest = shrink_failure(finder_, failure, std::max(start_up_seconds_, 0.0));
    outcome_.sweep.shrinking = std::move(smallest.remark);
    if (!smallest.failure) return false;
    failure_ = std::move(smallest.failure);
    return true;
  }

  void climb() {
    // An unofficial problem's tests have had the largest inputs that are fair.
    const BackwardsValidator* validator = runner_.problem().is_unofficial ? nullptr : inputs_.backwards();
    if (failure_ || (!runner_.problem().rules && validator == nullptr) || std::exchange(has_climbed_, true)) return;

    std::string longest;
    const auto count_if_new = [&](const std::string& input, bool is_answered) {
      if (input.size() > longest.size()) longest = input;
      count("large", plan_.is_new(input) ? 1 : 0, is_answered);
    };
    climb_ = climb_sizes(finder_, pool_, model_, reach_,
                         {request_.seed, request_.seconds, 2 * brief_seconds(), [this] { return is_out_of_time(); },
                          count_if_new, validator});
    if (!longest.empty()) outcome_.searched.push_back(std::move(longest));
    if (!climb_.failure) return;
    failure_ = std::move(climb_.failure);
    // A time that is borderline has already been confirmed, and one far over needs no second wait.
    if (failure_->run.ruling.verdict != Verdict::TLE && !finder_.confirm(*failure_)) {
      outcome_.sweep.behaves_randomly = true;
    } else {
      keep_shrunk(*failure_);
    }
  }

  void describe_coverage() {
    Messages& remarks = coverage_.remarks;
    coverage_.timings = climb_.timings;
    if (covered_reach_ && covered_reach_->lengths > 1 && !is_complete_ && !failure_) {
      remarks.push_back(
          say("The small ones include every input made of each part's {} shortest lengths and {} simplest values.",
              covered_reach_->lengths, covered_reach_->values));
    }
    if (model_ == nullptr && !runner_.problem().is_dialogue()) {
      remarks.push_back(say("There is no model solution, so no answer was checked: only crashes, time and memory."));
    } else if (const Message where = reach_.describe(); !where.empty()) {
      remarks.push_back(where + " " +
                        say("{} inputs beyond its reach were only run, and their answers not checked.",
                            format_count(coverage_.unanswered)));
    }
    if (!climb_.shortfall.empty() && !failure_) remarks.push_back(climb_.shortfall);
    std::set<std::string> unbounded = plan_.unbounded();
    unbounded.merge(climb_.unbounded);
    if (unbounded.empty()) return;
    remarks.push_back(say("No rule bounds {}. Lengths were taken up to {}, numbers up to {} and letters from a to z.",
                          join({unbounded.begin(), unbounded.end()}, ", "), inputs::kOpenLength, "10^9"));
  }

  TestRunner& runner_;
  ThreadPool& pool_;
  SweepInputs& inputs_;
  const Model::Checked* model_;
  const SweepSubject& subject_;
  const SearchRequest& request_;
  FailureFinder finder_;
  SearchPlan plan_;
  ModelReach reach_;
  Climb climb_;
  Stopwatch clock_;
  SweepOutcome outcome_;
  SearchCoverage coverage_;
  std::optional<FailedTest> failure_;
  std::optional<inputs::Reach> covered_reach_;
  std::atomic<size_t> tried_ = 0;
  /// Negative until it is measured.
  double start_up_seconds_ = -1;
  /// The whole limit, once a brief one has proved too short for this solution; until then 0.
  double solution_seconds_ = 0;
  bool has_climbed_ = false;
  bool has_passed_over_ = false;
  bool is_complete_ = false;
};

}  // namespace

void require_searchable(const Problem& problem) {
  if (problem.rules) inputs::simplest_input(*problem.rules);
  if (problem.can_be_swept() || !problem.sweep.validator.empty()) return;
  throw UserError(
      say("{}: it has no rules, generator or testlib validator to make inputs with. Give rules with --where, or put "
          "them in umpire.yaml.",
          problem.id));
}

SweepOutcome search_for_failure(TestRunner& runner, ThreadPool& pool, SweepInputs& inputs, Model* model,
                                const SweepSubject& subject, const SearchRequest& request) {
  // Before the clock starts: building them may take longer than the whole search is given.
  std::vector<fs::path> tools = runner.problem().sweep.random;
  for (const fs::path& tool : {runner.problem().sweep.enumerator, runner.problem().sweep.validator}) {
    if (!tool.empty()) tools.push_back(tool);
  }
  pool.for_each(tools.size() + 1,
                [&](size_t i) { i == 0 ? void(inputs.backwards()) : void(runner.tool(tools[i - 1])); });
  return Searcher(runner, pool, inputs, model, subject, request).run();
}

}  // namespace umpire
