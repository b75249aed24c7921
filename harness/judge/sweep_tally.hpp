#pragma once

#include <mutex>

#include "judge/trial.hpp"

namespace umpire {

/// A failed input, on its way into the report.
struct Finding {
  Test test;
  Trial trial;
  size_t place = 0;
  /// Whether it has been run in a process of its own.
  bool is_confirmed = false;
};

/// The counts of a sweep and its best counterexamples. Safe to use from several threads.
class SweepTally {
 public:
  static constexpr size_t kMostCounterexamples = 100;

  /// Whether a failure here would be among the counterexamples kept.
  bool wants(const std::string& input, size_t place) const;
  void keep(Finding finding);
  /// Throws JudgeError if one of them is a JE.
  void count(const std::vector<Trial>& trials);

  size_t run() const { return run_; }
  size_t timeouts() const { return timeouts_; }
  /// For use once the threads are done.
  std::vector<Finding*> unconfirmed();
  /// Fills in the counts, the metrics and the confirmed counterexamples.
  void write_to(Sweep& sweep, const Problem& problem) const;

 private:
  mutable std::mutex mutex_;
  std::atomic<size_t> run_ = 0;
  std::atomic<size_t> timeouts_ = 0;
  size_t failed_ = 0;
  Histograms metrics_;
  /// By the input's length, then its place.
  std::map<std::pair<size_t, size_t>, Finding> findings_;
};

}  // namespace umpire
