#include "sweep/rechecks.hpp"

#include "support/random.hpp"
#include "sweep/method.hpp"
#include "sweep/slices.hpp"

namespace umpire {

TestRun Rechecks::run_alone(const Test& test) {
  TestRun run = runner_.run(subject_.solution, test, subject_.limits);
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  return run;
}

TestRun Rechecks::run_and_remember(const Test& test, size_t place) {
  TestRun run = run_alone(test);
  if (!run.passed()) remember({test, run, place});
  return run;
}

RunList Rechecks::run_by(Reuse method, TestRunner::Texts inputs, TestRunner::Texts answers) {
  RunList runs = run_slice(runner_, subject_.solution, inputs, answers, {subject_.limits, method});
  for (size_t i = 0; i < runs.size(); ++i) {
    if (runs[i].ruling.verdict == Verdict::JE) throw JudgeError(runs[i].ruling.message);
  }
  return runs;
}

Test Rechecks::test_in(const Slice& slice, size_t index) const {
  return test_from(runner_.problem(), slice.inputs[index], slice.answers[index]);
}

void Rechecks::spot_check(const Slice& slice, const RunList& runs) {
  if (is_random) return;
  std::array<std::vector<size_t>, 2> by_outcome;
  for (size_t i = 0; i < runs.size(); ++i) {
    if (!runs[i].had_own_process) by_outcome.at(runs[i].passed() ? 1 : 0).push_back(i);
  }
  std::vector<size_t> chosen;
  Strings inputs;
  Strings answers;
  for (const std::vector<size_t>& places : by_outcome) {
    for (const size_t pick : choose_distinct(1, places.size(), seed_ + slice.first)) {
      chosen.push_back(places[pick]);
      inputs.push_back(slice.inputs[places[pick]]);
      answers.push_back(slice.answers[places[pick]]);
    }
  }
  const RunList again = run_by(Reuse::none, inputs, answers);
  for (size_t i = 0; i < again.size(); ++i) {
    if (agree(runs.whole(chosen[i], answers[i]), again.whole(i, answers[i]))) continue;
    Finding finding{test_in(slice, chosen[i]), runs[chosen[i]], slice.first + chosen[i], slice.first};
    const bool failed_alone = !again[i].passed() && again[i].had_own_process;
    if (failed_alone) remember({finding.test, again[i], finding.place});
    if (!finding.run.passed()) confirm(finding);
    settle_disagreement(finding.test, finding.place, failed_alone);
  }
}

void Rechecks::settle_disagreement(const Test& test, size_t place, bool has_failed_alone) {
  const TestRun alone = run_and_remember(test, place);
  if ((has_failed_alone && alone.passed()) || reuse == Reuse::none) is_random = true;
  for (size_t i = 0; i < kRepeatedInputs && !is_random; ++i) {
    if (!agree(alone, run_and_remember(test, place))) is_random = true;
  }
  if (reuse == Reuse::resume) throw NotResumed(is_random ? Resuming::is_random : Resuming::failed);
  if (!is_random) throw StateKept();
}

void Rechecks::confirm(Finding& finding) {
  if (!finding.run.had_own_process) {
    TestRun alone = run_alone(finding.test);
    if (alone.passed()) return account_for_passing(finding);
    finding.run = std::move(alone);
  }
  remember(finding);
  finding.is_confirmed = true;
}

void Rechecks::remember(Finding finding) {
  answers_.confirm(finding.test, answered_by);
  if (!known_.is_full()) known_.add(std::move(finding));
}

void Rechecks::account_for_passing(Finding& finding) {
  if (reuse == Reuse::resume) settle_disagreement(finding.test, finding.place, false);
  if (fails_again_in_its_slice(finding)) throw StateKept();
  is_random = true;
  remember(finding);
  finding.is_confirmed = true;
}

bool Rechecks::fails_again_in_its_slice(const Finding& finding) {
  const size_t block = block_size(inputs_.size(), inputs_.bytes(), answers_.are_slow());
  const size_t first = finding.place / block * block;
  const Strings inputs = inputs_.range(first, block);
  const Strings answers = answers_.answers_to(inputs);
  const size_t start = std::max(finding.slice_start, first) - first;
  const size_t count = finding.place - first - start + 1;
  for (size_t replay = 0; replay < kReplays; ++replay) {
    const RunList runs =
        run_by(reuse, std::span(inputs).subspan(start, count), std::span(answers).subspan(start, count));
    // Unless it was reached in a reused process, the replay shows nothing, and state gets the benefit of the doubt.
    if (runs.size() < count || !runs.back().passed() || (runs.back().had_own_process && count > 1)) return true;
  }
  return false;
}

}  // namespace umpire
