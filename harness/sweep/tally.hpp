#pragma once

#include <mutex>
#include <span>
#include <unordered_map>

#include "judge/case_runs.hpp"
#include "judge/run_list.hpp"

namespace umpire {

Counterexample counterexample_of(const Problem& problem, const Test& test, const TestRun& run);

/// A failed input, on its way into the report.
struct Finding {
  static constexpr size_t kNowhere = SIZE_MAX;

  Test test;
  TestRun run;
  /// Among the inputs of the sweep, and where its slice began.
  size_t place = kNowhere;
  size_t slice_start = 0;
  /// Whether both the solution and the model have been run on it alone.
  bool is_confirmed = false;
};

/// The confirmed failures, which outlast any change of method. Safe to use from several threads.
class KnownFailures {
 public:
  bool is_full() const;
  /// One with no place is a failed test. It counts only if the sweep comes across its input.
  void add(Finding finding);
  /// The offsets of those among `inputs`, whose places start at `first`.
  std::vector<size_t> locate(std::span<const std::string> inputs, size_t first);
  /// For a sweep of other inputs, in which the ones that had a place count as extra.
  void move_places_past(size_t count);
  std::vector<Finding> all() const;

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::string, Finding> by_input_;
  size_t bytes_ = 0;
};

/// The counts of a sweep and its best counterexamples. Safe to use from several threads.
class Tally {
 public:
  static constexpr size_t kMostCounterexamples = 100;

  /// Whether a failure here would be among the counterexamples kept.
  bool wants(const std::string& input, size_t place) const;
  void keep(Finding finding);
  /// For the inputs from `first` on.
  void count(const RunList& runs, size_t first);
  /// Counts and keeps a failure, unless the sweep has done so.
  void include(Finding finding);

  size_t run() const { return run_; }
  size_t timeouts() const { return timeouts_; }
  /// For use once the threads are done.
  std::vector<Finding*> unconfirmed();
  /// Fills in the counts, the metrics and the confirmed counterexamples.
  void write_to(Sweep& sweep, const Problem& problem) const;
  std::optional<FailedTest> first_counterexample() const;

 private:
  void mark(size_t place, bool has_failed);

  mutable std::mutex mutex_;
  std::atomic<size_t> run_ = 0;
  std::atomic<size_t> timeouts_ = 0;
  size_t failed_ = 0;
  std::vector<bool> was_run_;
  std::vector<bool> has_failed_;
  Histograms metrics_;
  /// By the input's length, then its place.
  std::map<std::pair<size_t, size_t>, Finding> findings_;
};

}  // namespace umpire
