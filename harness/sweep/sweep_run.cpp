// A sweep starts with the fastest method that leaves no state. It is checked against new processes as it goes, and
// starts over with those at the first disagreement. A confirmed failure stays counted, whatever later runs do.

#include "sweep/sweep_run.hpp"

#include "support/random.hpp"
#include "support/stopwatch.hpp"
#include "sweep/method.hpp"
#include "sweep/rechecks.hpp"
#include "sweep/slices.hpp"

namespace umpire {
namespace {

constexpr size_t kPilotInputs = 24;
constexpr size_t kMostTimeouts = 20;
constexpr double kSliceSeconds = 0.5;
constexpr size_t kConfirmedPerSlice = 2;
/// One game played from its start can cost more than a block of resumed ones.
constexpr size_t kBlocksPerResumedCheck = 4;
constexpr double kLongSweepSeconds = 180;

/// The sweep would overrun its budget; this many inputs would not.
struct OverBudget : std::exception {
  explicit OverBudget(size_t count) : affordable(count) {}
  size_t affordable;
};

class SweepRun {
 public:
  SweepRun(TestRunner& runner, ThreadPool& pool, ModelAnswers& answers, const SweepSubject& subject,
           const SweepRequest& request, const InputList& inputs, KnownFailures& known)
      : runner_(runner),
        pool_(pool),
        answers_(answers),
        subject_(subject),
        request_(request),
        inputs_(inputs),
        known_(known),
        checks_(runner, answers, subject, inputs, known, request.seed) {
    checks_.reuse = first_method(runner.problem(), subject.solution, request.fresh);
  }

  SweepOutcome run() {
    Sweep& sweep = outcome_.sweep;
    try {
      if (run_pilot()) climb();
    } catch (const Interrupted&) {
      sweep.stopped = say("it was interrupted");
    } catch (const JudgeError& error) {
      sweep.stopped = say("there was a judge error");
      outcome_.error = error.message();
    }
    for (Finding& finding : known_.all()) {
      if (finding.place != Finding::kNowhere) tally_->include(std::move(finding));
    }
    tally_->write_to(sweep, runner_.problem());
    outcome_.smallest = tally_->first_counterexample();
    sweep.method = "fresh";
    sweep.keeps_state |= checks_.reuse == Reuse::none && !request_.fresh && subject_.solution.is_function() &&
                         subject_.solution.build.facts.traits.holds_state;
    sweep.process_per_input = checks_.reuse == Reuse::none;
    sweep.resumes_games = checks_.reuse == Reuse::resume;
    sweep.behaves_randomly = checks_.is_random;
    return std::move(outcome_);
  }

 private:
  /// Tries a few inputs, a process each. False if the solution does not get through any.
  bool run_pilot() {
    const std::vector<size_t> places = choose_distinct(kPilotInputs, inputs_.size(), request_.seed);
    pilot_.resize(places.size());
    const auto are_all = [&](size_t count, bool (*is_so)(Verdict)) {
      return std::all_of(pilot_.begin(), pilot_.begin() + static_cast<ptrdiff_t>(count),
                         [&](const Finding& finding) { return is_so(finding.run.ruling.verdict); });
    };
    // Gives whether the verdicts so far are all so.
    const auto run_part = [&](size_t first, size_t end, bool (*is_so)(Verdict)) {
      pool_.for_each(end - first, [&](size_t offset) {
        const size_t place = places[first + offset];
        Finding& finding =
            pilot_[first + offset] = {test_from(runner_.problem(), inputs_.range(place, 1).at(0)), {}, place};
        finding.test.answer = answers_.answer_to(finding.test);
        finding.run = checks_.run_and_remember(finding.test, place);
      });
      return are_all(end, is_so);
    };
    const size_t few = std::min(kRepeatedInputs, pilot_.size());
    if (run_part(0, few, [](Verdict verdict) { return verdict == Verdict::TLE; }))
      return end_with_pilot(few, say("the solution hangs on every input tried"));
    const auto is_mishap = [](Verdict verdict) { return verdict != Verdict::AC && verdict != Verdict::WA; };
    std::vector<double> thinking_seconds;
    for (const Finding& finding : std::span(pilot_).first(few))
      thinking_seconds.push_back(finding.run.ending.cpu_seconds - finding.run.ending.inherited_seconds);
    const bool resumes =
        !request_.fresh && !runner_.problem().is_multi_pass() && is_worth_resuming(subject_.solution, thinking_seconds);
    // The rest of the pilot could then take longer than the whole sweep.
    if (resumes && !are_all(few, is_mishap)) pilot_.resize(few);
    if (run_part(few, pilot_.size(), is_mishap))
      return end_with_pilot(pilot_.size(), say("the solution crashes or hangs on every input tried"));
    std::erase_if(pilot_, [](const Finding& finding) { return finding.run.ruling.verdict == Verdict::TLE; });
    look_for_randomness();
    if (resumes) checks_.reuse = Reuse::resume;
    if (resumes && checks_.is_random) stop_resuming(Resuming::is_random);
    return true;
  }

  void stop_resuming(Resuming cause) {
    if (cause == Resuming::is_random) checks_.is_random = true;
    outcome_.notes.push_back(why_not_resumed(cause));
    checks_.reuse = first_method(runner_.problem(), subject_.solution, false);
  }

  bool end_with_pilot(size_t count, const Message& reason) {
    for (size_t i = 0; i < count; ++i) {
      RunList one;
      one.add(pilot_[i].run);
      tally_->count(one, pilot_[i].place);
    }
    checks_.reuse = Reuse::none;
    if (count < inputs_.size()) outcome_.sweep.stopped = reason;
    return false;
  }

  void look_for_randomness() {
    pool_.for_each(std::min(kRepeatedInputs, pilot_.size()), [&](size_t i) {
      if (!checks_.is_random && !agree(pilot_[i].run, checks_.run_and_remember(pilot_[i].test, pilot_[i].place)))
        checks_.is_random = true;
    });
  }

  void climb() {
    for (;; tally_ = std::make_unique<Tally>()) {
      try {
        checks_.answered_by = answers_.method();
        check_against_failed_tests();
        return sweep_all();
      } catch (const NotResumed& refusal) {
        stop_resuming(refusal.cause);
      } catch (const StateKept&) {
        outcome_.sweep.keeps_state = true;
        checks_.reuse = Reuse::none;
      } catch (const AnswersWithdrawn&) {
        continue;
      }
    }
  }

  /// Each must fail here too, after other inputs have had their turn.
  void check_against_failed_tests() {
    Strings inputs;
    Strings answers;
    std::vector<const Test*> tests;
    for (size_t i = 0; i < pilot_.size() && tests.size() < kRepeatedInputs; ++i) {
      if (pilot_[i].run.passed()) tests.push_back(&pilot_[i].test);
    }
    const size_t warm_up = tests.size();
    const std::vector<Finding> known = checks_.reuse == Reuse::none ? std::vector<Finding>{} : known_.all();
    for (const Finding& finding : known) {
      if (finding.place == Finding::kNowhere && finding.run.ruling.verdict != Verdict::TLE)
        tests.push_back(&finding.test);
    }
    if (tests.size() == warm_up) return;
    for (const Test* test : tests) {
      inputs.push_back(test->input);
      answers.push_back(test->answer);
    }
    const RunList runs = checks_.run_by(checks_.reuse, inputs, answers);
    for (size_t i = warm_up; i < runs.size(); ++i) {
      if (runs[i].passed()) checks_.settle_disagreement(*tests[i], Finding::kNowhere, true);
    }
  }

  void sweep_all() {
    clock_.restart();
    slice_size_ = checks_.reuse == Reuse::none || runner_.problem().is_interactive ? 8 : 256;
    if (checks_.reuse == Reuse::none && !pilot_.empty()) {
      const Ending& ending = pilot_.back().run.ending;
      foresee((ending.wall_seconds - ending.inherited_seconds) * static_cast<double>(inputs_.size()) / pool_.jobs());
    }
    const size_t block = block_size(inputs_.size(), inputs_.bytes(), answers_.are_slow());
    pool_.for_each((inputs_.size() + block - 1) / block, [&](size_t index) {
      if (!has_hung_enough()) sweep_block(index * block, block);
    });
    if (tally_->run() < inputs_.size())
      outcome_.sweep.stopped = say("the solution ran out of time on {} inputs", tally_->timeouts());
    const std::vector<Finding*> findings = tally_->unconfirmed();
    pool_.for_each(findings.size(), [&](size_t i) { checks_.confirm(*findings[i]); });
    look_for_randomness();
    if (checks_.reuse == Reuse::none) repeat_first_failure();
    if (checks_.is_random && checks_.reuse == Reuse::resume) throw NotResumed(Resuming::is_random);
  }

  /// With a process for each input, no failure has been run twice. One that was by chance will seldom recur.
  void repeat_first_failure() {
    const std::optional<FailedTest> first = tally_->first_counterexample();
    if (!first || first->run.ruling.verdict == Verdict::TLE) return;
    for (size_t i = 0; i < kReplays && !checks_.is_random; ++i)
      checks_.is_random = checks_.run_alone(first->test).passed();
  }

  bool has_hung_enough() const { return tally_->timeouts() >= kMostTimeouts; }

  /// It is run in slices short enough to show progress.
  void sweep_block(size_t first, size_t count) {
    const Strings inputs = inputs_.range(first, count);
    const Strings answers = answers_.answers_to(inputs);
    for (size_t done = 0; done < inputs.size() && !has_hung_enough();) {
      const size_t size = std::min(slice_size_.load(), inputs.size() - done);
      const Slice slice{std::span(inputs).subspan(done, size), std::span(answers).subspan(done, size), first + done};
      const Stopwatch clock;
      const RunList runs = checks_.run_by(checks_.reuse, slice.inputs, slice.answers);
      if (size == slice_size_ && clock.seconds() < kSliceSeconds)
        slice_size_ = size * (clock.seconds() < kSliceSeconds / 4 ? 4 : 2);
      done += runs.size();
      for (const size_t i : known_.locate(slice.inputs.first(runs.size()), slice.first)) {
        if (runs[i].passed()) checks_.settle_disagreement(checks_.test_in(slice, i), slice.first + i, true);
      }
      const bool is_due = checks_.reuse != Reuse::resume || first / count % kBlocksPerResumedCheck == 0;
      if (checks_.reuse != Reuse::none && done == inputs.size() && is_due) checks_.spot_check(slice, runs);
      keep_failures(slice, runs);
      tally_->count(runs, slice.first);
      report_progress();
    }
  }

  void keep_failures(const Slice& slice, const RunList& runs) {
    size_t confirmed = 0;
    for (size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].passed() || !tally_->wants(slice.inputs[i], slice.first + i)) continue;
      Finding finding{checks_.test_in(slice, i), runs[i], slice.first + i, slice.first};
      if (runs[i].had_own_process || confirmed++ < kConfirmedPerSlice) checks_.confirm(finding);
      tally_->keep(std::move(finding));
    }
  }

  void report_progress() {
    const size_t done = tally_->run();
    const double seconds = clock_.seconds();
    const double whole = seconds * static_cast<double>(inputs_.size()) / static_cast<double>(done);
    runner_.request().notify(
        SweepAdvanced{request_.sample > 0, done, inputs_.size(), seconds > 1 ? whole - seconds : -1});
    // Resumed games start slowly, while most thoughts are new.
    const double settling_seconds = request_.budget_seconds > 0 ? request_.budget_seconds / 2 : 30;
    if (seconds > (checks_.reuse == Reuse::resume ? settling_seconds : 3)) foresee(whole);
  }

  void foresee(double whole_seconds) {
    const double share = request_.budget_seconds / whole_seconds;
    if (share > 0 && share < 1)
      throw OverBudget(std::max(kPilotInputs, static_cast<size_t>(share / 2 * static_cast<double>(inputs_.size()))));
    if (whole_seconds >= kLongSweepSeconds && !has_warned_.exchange(true))
      runner_.request().notify(SweepWillBeLong{inputs_.size(), whole_seconds});
  }

  TestRunner& runner_;
  ThreadPool& pool_;
  ModelAnswers& answers_;
  const SweepSubject& subject_;
  const SweepRequest& request_;
  const InputList& inputs_;
  KnownFailures& known_;
  Rechecks checks_;
  SweepOutcome outcome_;
  std::unique_ptr<Tally> tally_ = std::make_unique<Tally>();
  std::vector<Finding> pilot_;
  Stopwatch clock_;
  std::atomic<size_t> slice_size_ = 0;
  std::atomic<bool> has_warned_ = false;
};

/// A test's failure holds for the sweep only if the sweep would run and judge its input alike.
void add_failed_tests(TestRunner& runner, const SweepSubject& subject, KnownFailures& known) {
  for (const auto& [test, run] : subject.failed_tests) {
    const Test swept = test_from(runner.problem(), test.input, test.answer);
    if (!test.files.empty() || test.settings->arguments != swept.settings->arguments) continue;
    const bool is_alike = test.settings->validator_arguments == swept.settings->validator_arguments;
    TestRun own = is_alike ? run : runner.run(subject.solution, swept, subject.limits);
    if (!own.passed() && own.ruling.verdict != Verdict::JE) known.add({swept, std::move(own)});
  }
}

}  // namespace

SweepOutcome sweep_inputs(TestRunner& runner, ThreadPool& pool, ModelAnswers& answers, const SweepSubject& subject,
                          const SweepRequest& asked, const InputList& inputs) {
  KnownFailures known;
  add_failed_tests(runner, subject, known);
  for (SweepRequest request = asked;;) {
    const bool is_part = request.sample > 0 && request.sample < inputs.size();
    const std::optional<InputList> part =
        is_part ? std::optional(inputs.select(choose_distinct(request.sample, inputs.size(), request.seed)))
                : std::nullopt;
    known.move_places_past(part ? part->size() : inputs.size());
    try {
      SweepOutcome outcome = SweepRun(runner, pool, answers, subject, request, part ? *part : inputs, known).run();
      if (is_part) outcome.sweep.seed = request.seed;
      return outcome;
    } catch (const OverBudget& over) {
      request = {over.affordable, request.seed, request.fresh, 0};
    }
  }
}

}  // namespace umpire
