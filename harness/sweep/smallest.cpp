#include "sweep/smallest.hpp"

#include "inputs/check/check.hpp"
#include "inputs/text/input_text.hpp"
#include "inputs/text/layout_guess.hpp"
#include "query/shrink.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr size_t kQuickWidth = 64;
constexpr size_t kSlowWidth = 2;
constexpr size_t kQuickBudget = 40'000;
constexpr size_t kSlowBudget = 1000;
/// Each input that still hangs costs a whole time limit.
constexpr size_t kMostHangs = 8;
constexpr double kLongestShrinkSeconds = 20;
constexpr int kMostGuesses = 3;

class FailureShrinker {
 public:
  FailureShrinker(FailureFinder& finder, const FailedTest& failure, double start_up_seconds)
      : finder_(finder), best_(failure) {
    const Verdict verdict = failure.run.ruling.verdict;
    const double brief = brief_limit(start_up_seconds);
    const double enough = verdict == Verdict::TLE ? brief : std::max(brief, 4 * failure.run.ending.cpu_seconds);
    // A crash needs no answer to show, but an input that the model cannot take may not be a fair one.
    const bool is_answered = finder.was_answered(failure);
    aim_ = {std::min(enough, finder.limits().time_seconds), is_answered ? std::max(4 * brief, enough) : 0, verdict,
            [this] { return clock_.seconds() > kLongestShrinkSeconds || hangs_ >= kMostHangs; }};
  }

  /// Not yet confirmed.
  const FailedTest& shrink() {
    const inputs::Oracle oracle{[this](const Strings& inputs) { return first_failing(inputs); },
                                finder_.is_quick() ? kQuickWidth : kSlowWidth,
                                finder_.is_quick() ? kQuickBudget : kSlowBudget};
    if (const query::Schema* schema = finder_.problem().schema.get()) {
      query::shrink_database(*schema, query::read_database(*schema, best_.test.input),
                             [this](const Strings& inputs) { return first_failing(inputs); });
      is_finished_ = !aim_.is_out_of_time();
      return best_;
    }
    // A layout that is guessed anew from a smaller input may be a better one.
    for (int guess = 0; guess < kMostGuesses; ++guess) {
      const std::string before = best_.test.input;
      const std::vector<inputs::Rules> views = views_of(finder_.problem(), before);
      for (const inputs::Rules& rules : views) {
        Value value;
        if (inputs::read_input(rules, best_.test.input, value) || !inputs::obeys(rules, value)) continue;
        is_finished_ = inputs::shrink(rules, std::move(value), oracle).is_finished && !aim_.is_out_of_time();
      }
      if (views.size() < 2 || best_.test.input == before) break;
    }
    return best_;
  }

  bool is_finished() const { return is_finished_; }

 private:
  std::optional<size_t> first_failing(const Strings& inputs) {
    std::optional<FailureFinder::Found> found = finder_.first_failure(inputs, aim_).found;
    if (!found) return {};
    hangs_ += aim_.only == Verdict::TLE ? 1 : 0;
    best_ = std::move(found->failure);
    return found->index;
  }

  FailureFinder& finder_;
  FailedTest best_;
  FailureFinder::Aim aim_;
  Stopwatch clock_;
  std::atomic<size_t> hangs_ = 0;
  bool is_finished_ = true;
};

}  // namespace

std::vector<inputs::Rules> views_of(const Problem& problem, const std::string& input) {
  if (problem.rules) return {*problem.rules};
  if (problem.takes_arguments()) return {inputs::rules_for(problem.task, {})};
  return inputs::guess_layouts(input);
}

inputs::Bulk bulk_of_text(const Problem& problem, const std::string& input) {
  Value value;
  if (!problem.rules || inputs::read_input(*problem.rules, input, value)) return {input.size()};
  return inputs::bulk_of(*problem.rules, value);
}

Smallest shrink_failure(FailureFinder& finder, const FailedTest& failure, double start_up_seconds) {
  const Problem& problem = finder.problem();
  const Verdict verdict = failure.run.ruling.verdict;
  if (!problem.rules && !problem.schema && !finder.filter().runs_programs())
    return {
        {},
        say("It is not shrunk: with neither rules nor an input validator, a smaller input might not be a valid one.")};
  if (verdict != Verdict::WA && verdict != Verdict::RTE && !is_tiny(bulk_of_text(problem, failure.test.input)))
    return {{}, say("It is not shrunk, since its size is what breaks the limit.")};
  for (;; finder.stop_reusing_processes()) {
    FailureShrinker shrinker(finder, failure, start_up_seconds);
    const FailedTest& best = shrinker.shrink();
    const Message caveat =
        shrinker.is_finished() ? "" : " " + say("Shrinking ran out of tries, so a smaller one may exist.");
    if (best.test.input == failure.test.input)
      return {{}, say("No smaller input was found that fails in the same way.") + caveat};
    std::optional<FailedTest> confirmed = finder.confirm(best);
    if (confirmed && confirmed->run.ruling.verdict == verdict)
      return {std::move(confirmed),
              say("It was shrunk from an input of {} bytes.", format_count(failure.test.input.size())) + caveat};
    if (verdict == Verdict::TLE) return {{}, say("It is not shrunk, since its size is what breaks the limit.")};
    if (best.run.had_own_process)
      return {{}, say("It is not shrunk: a smaller input failed once, but not when it was run again.")};
  }
}

}  // namespace umpire
