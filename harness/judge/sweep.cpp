// A sweep starts with the fastest way of serving inputs, checks it against a stricter way as it goes,
// and starts over in the stricter way at the first disagreement.

#include "judge/sweep.hpp"

#include "judge/generators.hpp"
#include "judge/prober.hpp"
#include "judge/sweep_tally.hpp"
#include "support/interrupt.hpp"
#include "support/messages.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr size_t kPilotInputs = 24;
/// This many are run twice, before the sweep and again after it, to see randomness.
constexpr size_t kRepeatedInputs = 4;
constexpr size_t kMostTimeouts = 20;
constexpr size_t kBlocksPerSweep = 32;
constexpr size_t kLargestBlock = 16384;
constexpr size_t kLargestSlowBlock = 256;
constexpr size_t kBlockBytes = 4 * kMiB;
constexpr double kSliceSeconds = 0.5;
constexpr size_t kConfirmedPerSlice = 2;
constexpr size_t kSharedSpotChecks = 32;
constexpr double kLongSweepSeconds = 180;

/// The sweep would overrun its budget; this many inputs would not.
struct OverBudget : std::exception {
  explicit OverBudget(size_t count) : affordable(count) {}
  size_t affordable;
};

class Sweeper {
 public:
  Sweeper(Judge& judge, const Solution& solution, const SweepRequest& request, const InputList& inputs)
      : judge_(judge),
        solution_(solution),
        request_(request),
        inputs_(inputs),
        serving_(fastest_serving(judge.problem(), solution, request.fresh)) {}

  Sweep run() {
    try {
      if (run_pilot()) climb();
    } catch (const Interrupted&) {
      sweep_.stopped = say("it was interrupted");
    }
    tally_->write_to(sweep_, judge_.problem());
    sweep_.method = serving_ == Serving::shared ? "shared" : "fresh";
    sweep_.process_per_input = serving_ == Serving::once;
    sweep_.behaves_randomly = is_random_;
    return std::move(sweep_);
  }

 private:
  Trial run_alone(const Test& test) { return run_trial(judge_, solution_, test, judge_.limits()); }

  /// Tries a few inputs, a process each. False if the solution does not get through any.
  bool run_pilot() {
    std::vector<size_t> places = choose_distinct(kPilotInputs, inputs_.size(), request_.seed);
    pilot_.resize(places.size());
    const auto run_part = [&](size_t first, size_t end) {
      judge_.court().crew.for_each(end - first, [&](size_t offset) {
        Finding& finding =
            pilot_[first + offset] = {test_from(judge_.problem(), inputs_.range(places[first + offset], 1).at(0)),
                                      {},
                                      places[first + offset],
                                      true};
        finding.test.answer = model_answer(judge_, finding.test);
        finding.trial = run_alone(finding.test);
      });
    };
    const auto all_are = [&](size_t count, auto is_so) {
      return std::all_of(pilot_.begin(), pilot_.begin() + static_cast<ptrdiff_t>(count),
                         [&](const Finding& finding) { return is_so(finding.trial.ruling.verdict); });
    };
    const size_t first_part = std::min(kRepeatedInputs, pilot_.size());
    run_part(0, first_part);
    if (all_are(first_part, [](Verdict verdict) { return verdict == Verdict::TLE; }))
      return end_with_pilot(first_part, say("the solution hangs on every input tried"));
    run_part(first_part, pilot_.size());
    if (all_are(pilot_.size(), [](Verdict verdict) { return verdict != Verdict::AC && verdict != Verdict::WA; })) {
      return end_with_pilot(pilot_.size(), say("the solution crashes or hangs on every input tried"));
    }
    std::erase_if(pilot_, [](const Finding& finding) { return finding.trial.ruling.verdict == Verdict::TLE; });
    look_for_randomness();
    return true;
  }

  bool end_with_pilot(size_t count, const Message& reason) {
    for (size_t i = 0; i < count; ++i) {
      tally_->count({pilot_[i].trial});
      tally_->keep(pilot_[i]);
    }
    serving_ = Serving::once;
    if (count < inputs_.size()) sweep_.stopped = reason;
    return false;
  }

  void look_for_randomness() {
    judge_.court().crew.for_each(std::min(kRepeatedInputs, pilot_.size()), [&](size_t i) {
      if (!is_random_ && !agree(pilot_[i].trial, run_alone(pilot_[i].test))) is_random_ = true;
    });
  }

  void climb() {
    for (;; serving_ = stricter(serving_)) {
      try {
        return sweep_all();
      } catch (const StateKept&) {
        sweep_.keeps_state = true;
        tally_ = std::make_unique<SweepTally>();
      }
    }
  }

  size_t block_size() const {
    const bool slow_answers =
        !judge_.problem().is_dialogue() && fastest_serving(judge_.problem(), judge_.model(), false) != Serving::shared;
    const size_t by_bytes = std::max<size_t>(1, inputs_.size() * kBlockBytes / inputs_.bytes());
    return std::min({std::max<size_t>(inputs_.size() / kBlocksPerSweep, 16),
                     slow_answers ? kLargestSlowBlock : kLargestBlock, by_bytes});
  }

  void sweep_all() {
    clock_.restart();
    slice_size_ = serving_ == Serving::once || judge_.problem().is_interactive ? 8 : 256;
    if (serving_ == Serving::once && !pilot_.empty())
      foresee(pilot_.back().trial.ending.wall_seconds * static_cast<double>(inputs_.size()) /
              judge_.court().crew.jobs());
    const size_t block = block_size();
    std::atomic<size_t> next = 0;
    judge_.court().crew.run([&] {
      return [&, prober = std::make_shared<Prober>(judge_, solution_, serving_)] {
        const size_t first = next.fetch_add(block);
        if (first >= inputs_.size() || has_hung_enough()) return false;
        sweep_block(*prober, first, block);
        return true;
      };
    });
    if (tally_->run() < inputs_.size())
      sweep_.stopped = say("the solution ran out of time on {} inputs", tally_->timeouts());
    const std::vector<Finding*> findings = tally_->unconfirmed();
    judge_.court().crew.for_each(findings.size(), [&](size_t i) { confirm(*findings[i]); });
    look_for_randomness();
  }

  bool has_hung_enough() const { return tally_->timeouts() >= kMostTimeouts; }

  /// A block is the unit of cached answers. It is run in slices short enough to show progress.
  void sweep_block(Prober& prober, size_t first, size_t count) {
    const Strings inputs = inputs_.range(first, count);
    const Strings answers = model_answers(judge_, inputs);
    for (size_t done = 0; done < inputs.size() && !has_hung_enough();) {
      const size_t size = std::min(slice_size_.load(), inputs.size() - done);
      const Slice slice{std::span(inputs).subspan(done, size), std::span(answers).subspan(done, size), first + done};
      const Stopwatch clock;
      const std::vector<Trial> trials = prober.judge_inputs(slice.inputs, slice.answers);
      if (size == slice_size_ && clock.seconds() < kSliceSeconds)
        slice_size_ = size * (clock.seconds() < kSliceSeconds / 4 ? 4 : 2);
      done += trials.size();
      if (serving_ != Serving::once && done == inputs.size()) spot_check(slice, trials);
      keep_failures(slice, trials);
      tally_->count(trials);
      report_progress();
    }
  }

  struct Slice {
    Prober::Texts inputs;
    Prober::Texts answers;
    size_t first;
  };

  Test test_in(const Slice& slice, size_t index) const {
    return test_from(judge_.problem(), slice.inputs[index], slice.answers[index]);
  }

  /// Runs some passed and some failed inputs again, in the stricter way.
  void spot_check(const Slice& slice, const std::vector<Trial>& trials) {
    if (is_random_ && serving_ != Serving::shared) return;
    std::array<std::vector<size_t>, 2> by_outcome;
    for (size_t i = 0; i < trials.size(); ++i) {
      if (trials[i].ruling.verdict != Verdict::TLE) by_outcome.at(trials[i].passed() ? 1 : 0).push_back(i);
    }
    std::vector<size_t> chosen;
    Strings inputs;
    Strings answers;
    for (const std::vector<size_t>& places : by_outcome) {
      for (const size_t pick : choose_distinct(serving_ == Serving::shared ? kSharedSpotChecks : 1, places.size(),
                                               request_.seed + slice.first)) {
        chosen.push_back(places[pick]);
        inputs.push_back(slice.inputs[places[pick]]);
        answers.push_back(slice.answers[places[pick]]);
      }
    }
    const std::vector<Trial> again = Prober(judge_, solution_, stricter(serving_)).judge_inputs(inputs, answers);
    for (size_t i = 0; i < again.size(); ++i) {
      if (!agree(trials[chosen[i]], again[i])) settle_disagreement(test_in(slice, chosen[i]), again[i]);
    }
  }

  /// Returns only if the solution is random, and is already served from a clean state.
  void settle_disagreement(const Test& test, const Trial& stricter_trial) {
    const Trial alone = serving_ == Serving::shared ? run_alone(test) : stricter_trial;
    for (size_t i = 0; i < kRepeatedInputs && !is_random_; ++i) is_random_ = !agree(alone, run_alone(test));
    if (serving_ == Serving::shared || !is_random_) throw StateKept();
  }

  void keep_failures(const Slice& slice, const std::vector<Trial>& trials) {
    size_t confirmed = 0;
    for (size_t i = 0; i < trials.size(); ++i) {
      if (trials[i].passed() || !tally_->wants(slice.inputs[i], slice.first + i)) continue;
      // Only a process of its own has a measured time.
      Finding finding{test_in(slice, i), trials[i], slice.first + i, trials[i].ending.wall_seconds > 0};
      if (!finding.is_confirmed && confirmed++ < kConfirmedPerSlice) confirm(finding);
      tally_->keep(std::move(finding));
    }
  }

  void confirm(Finding& finding) {
    Trial alone = run_alone(finding.test);
    if (alone.ruling.verdict == Verdict::JE) throw JudgeError(alone.ruling.message);
    if (alone.passed()) {
      settle_disagreement(finding.test, alone);
    } else {
      finding.trial = std::move(alone);
    }
    finding.is_confirmed = true;
  }

  void report_progress() {
    const size_t done = tally_->run();
    const double seconds = clock_.seconds();
    const double whole = seconds * static_cast<double>(inputs_.size()) / static_cast<double>(done);
    judge_.court().listener.progress(say("sweeping"), done, inputs_.size(), seconds > 1 ? whole - seconds : -1);
    if (seconds > 3) foresee(whole);
  }

  void foresee(double whole_seconds) {
    const double share = request_.budget_seconds / whole_seconds;
    if (share > 0 && share < 1)
      throw OverBudget(std::max(kPilotInputs, static_cast<size_t>(share / 2 * static_cast<double>(inputs_.size()))));
    if (whole_seconds < kLongSweepSeconds || has_warned_.exchange(true)) return;
    judge_.court().listener.notice(
        say("This sweep of {} inputs will take about {}. `--sample N` tries only N of them; Ctrl-C reports what was "
            "covered.",
            format_count(inputs_.size()), format_duration(whole_seconds)));
  }

  Judge& judge_;
  const Solution& solution_;
  const SweepRequest& request_;
  const InputList& inputs_;
  Serving serving_;
  Sweep sweep_;
  std::unique_ptr<SweepTally> tally_ = std::make_unique<SweepTally>();
  std::vector<Finding> pilot_;
  Stopwatch clock_;
  std::atomic<size_t> slice_size_ = 0;
  std::atomic<bool> is_random_ = false;
  std::atomic<bool> has_warned_ = false;
};

}  // namespace

void require_sweepable(const Judge& judge, const SweepRequest& request) {
  const Problem& problem = judge.problem();
  const std::string settings = (problem.folder / "umpire.yaml").string();
  if (!problem.can_be_swept())
    throw UserError(
        settings + ": it names no generator to sweep with. Add `sweep: {enumerate: PATH}` or `sweep: {random: PATH}`.");
  if (request.sample == 0 && problem.sweep.enumerator.empty())
    throw UserError(settings + ": it has only a random generator, which cannot list every input. Use --sample N.");
  if (!problem.is_dialogue() && judge.model_reference() == nullptr) {
    throw UserError((problem.reference_folder / "accepted").string() +
                    ": a sweep takes its answers from a model solution. Put one in this folder.");
  }
}

Sweep run_sweep(Judge& judge, const Solution& solution, const SweepRequest& request) {
  const Stopwatch clock;
  const bool is_enumerated = !judge.problem().sweep.enumerator.empty();
  InputList inputs = is_enumerated ? enumerate_inputs(judge) : random_inputs(judge, request.sample, request.seed);
  const size_t total = inputs.size();
  if (request.sample > 0 && request.sample < total)
    inputs = inputs.select(choose_distinct(request.sample, total, request.seed));
  try {
    Sweep sweep = Sweeper(judge, solution, request, inputs).run();
    if (is_enumerated) sweep.total = total;
    if (!is_enumerated || inputs.size() < total) sweep.seed = request.seed;
    sweep.seconds = clock.seconds();
    return sweep;
  } catch (const OverBudget& over) {
    return run_sweep(judge, solution, {over.affordable, request.seed, request.fresh, 0});
  }
}

}  // namespace umpire
