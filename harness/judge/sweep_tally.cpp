#include "judge/sweep_tally.hpp"

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kReplayableBytes = 64 * kKiB;

}  // namespace

bool SweepTally::wants(const std::string& input, size_t place) const {
  const std::lock_guard lock(mutex_);
  return findings_.size() < kMostCounterexamples || std::pair(input.size(), place) < findings_.rbegin()->first;
}

void SweepTally::keep(Finding finding) {
  const std::lock_guard lock(mutex_);
  const std::pair rank(finding.test.input.size(), finding.place);
  finding.trial.output.resize(std::min(finding.trial.output.size(), kReplayableBytes));
  findings_[rank] = std::move(finding);
  if (findings_.size() > kMostCounterexamples) findings_.erase(std::prev(findings_.end()));
}

void SweepTally::count(const std::vector<Trial>& trials) {
  const std::lock_guard lock(mutex_);
  for (const Trial& trial : trials) {
    if (trial.ruling.verdict == Verdict::JE) throw JudgeError(trial.ruling.message);
    if (trial.ruling.verdict == Verdict::TLE) ++timeouts_;
    if (!trial.passed()) ++failed_;
    add_metrics(metrics_, trial.metrics());
  }
  run_ += trials.size();
}

std::vector<Finding*> SweepTally::unconfirmed() {
  std::vector<Finding*> found;
  for (auto& [rank, finding] : findings_) {
    if (!finding.is_confirmed) found.push_back(&finding);
  }
  return found;
}

void SweepTally::write_to(Sweep& sweep, const Problem& problem) const {
  sweep.run = run_;
  sweep.failed = failed_;
  sweep.metrics = metrics_;
  for (const auto& [rank, finding] : findings_) {
    if (!finding.is_confirmed) continue;
    const std::string_view input = std::string_view(finding.test.input).substr(0, finding.test.input.size() - 1);
    const Ruling& ruling = finding.trial.ruling;
    sweep.counterexamples.push_back({excerpt(input, kReplayableBytes), ruling.verdict, ruling.message,
                                     evidence_of(problem, finding.test, finding.trial)});
    sweep.counterexamples.back().evidence.input = sweep.counterexamples.back().input;
  }
}

}  // namespace umpire
