#include "sweep/tally.hpp"

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kReplayableBytes = 64 * kKiB;
constexpr size_t kMostKnownFailures = 200;
constexpr size_t kMostKnownBytes = 64 * kMiB;

void cut_output(Finding& finding) { finding.run.output.resize(std::min(finding.run.output.size(), kReplayableBytes)); }

}  // namespace

Counterexample counterexample_of(const Problem& problem, const Test& test, const TestRun& run) {
  const std::string_view input = std::string_view(test.input).substr(0, test.input.size() - 1);
  Counterexample example{excerpt(input, kReplayableBytes), run.ruling.verdict, run.ruling.message,
                         evidence_of(problem, test, run), input.size() > kReplayableBytes};
  example.evidence.input = example.input;
  example.team_message = run.ruling.team_message;
  return example;
}

bool KnownFailures::is_full() const {
  const std::lock_guard lock(mutex_);
  return by_input_.size() >= kMostKnownFailures || bytes_ >= kMostKnownBytes;
}

void KnownFailures::add(Finding finding) {
  const std::lock_guard lock(mutex_);
  cut_output(finding);
  finding.is_confirmed = true;
  const auto [entry, is_new] = by_input_.try_emplace(finding.test.input, finding);
  if (is_new) bytes_ += finding.test.input.size() + finding.test.answer.size();
  if (entry->second.place == Finding::kNowhere) entry->second.place = finding.place;
}

std::vector<size_t> KnownFailures::locate(std::span<const std::string> inputs, size_t first) {
  const std::lock_guard lock(mutex_);
  std::vector<size_t> offsets;
  for (size_t i = 0; i < inputs.size() && !by_input_.empty(); ++i) {
    const auto entry = by_input_.find(inputs[i]);
    if (entry == by_input_.end()) continue;
    entry->second.place = first + i;
    offsets.push_back(i);
  }
  return offsets;
}

void KnownFailures::move_places_past(size_t count) {
  const std::lock_guard lock(mutex_);
  for (auto& [input, finding] : by_input_) {
    if (finding.place != Finding::kNowhere) finding.place = count++;
  }
}

std::vector<Finding> KnownFailures::all() const {
  const std::lock_guard lock(mutex_);
  std::vector<Finding> findings;
  findings.reserve(by_input_.size());
  for (const auto& [input, finding] : by_input_) findings.push_back(finding);
  return findings;
}

bool Tally::wants(const std::string& input, size_t place) const {
  const std::lock_guard lock(mutex_);
  return findings_.size() < kMostCounterexamples || std::pair(input.size(), place) < findings_.rbegin()->first;
}

void Tally::keep(Finding finding) {
  const std::lock_guard lock(mutex_);
  const std::pair rank(finding.test.input.size(), finding.place);
  cut_output(finding);
  findings_[rank] = std::move(finding);
  if (findings_.size() > kMostCounterexamples) findings_.erase(std::prev(findings_.end()));
}

void Tally::mark(size_t place, bool has_failed) {
  if (place >= was_run_.size()) {
    was_run_.resize(2 * place + 1);
    has_failed_.resize(was_run_.size());
  }
  if (!was_run_[place]) ++run_;
  if (has_failed && !has_failed_[place]) ++failed_;
  was_run_[place] = true;
  if (has_failed) has_failed_[place] = true;
}

void Tally::count(const RunList& runs, size_t first) {
  const std::lock_guard lock(mutex_);
  for (size_t i = 0; i < runs.size(); ++i) {
    const TestRun& run = runs[i];
    if (run.ruling.verdict == Verdict::TLE) ++timeouts_;
    mark(first + i, !run.passed());
    if (!run.feedback.empty()) add_metrics(metrics_, run.metrics());
  }
}

void Tally::include(Finding finding) {
  std::unique_lock lock(mutex_);
  mark(finding.place, true);
  lock.unlock();
  keep(std::move(finding));
}

std::vector<Finding*> Tally::unconfirmed() {
  std::vector<Finding*> found;
  for (auto& [rank, finding] : findings_) {
    if (!finding.is_confirmed) found.push_back(&finding);
  }
  return found;
}

void Tally::write_to(Sweep& sweep, const Problem& problem) const {
  sweep.run = run_;
  sweep.failed = failed_;
  sweep.metrics = metrics_;
  for (const auto& [rank, finding] : findings_) {
    if (finding.is_confirmed) sweep.counterexamples.push_back(counterexample_of(problem, finding.test, finding.run));
  }
}

std::optional<FailedTest> Tally::first_counterexample() const {
  const auto found =
      std::find_if(findings_.begin(), findings_.end(), [](const auto& entry) { return entry.second.is_confirmed; });
  return found == findings_.end() ? std::nullopt : std::optional(FailedTest{found->second.test, found->second.run});
}

}  // namespace umpire
