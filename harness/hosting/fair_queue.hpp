#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "execute/executor.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Shares a few slots of one executor among many people, a job at a time. Work goes in order of arrival, but falls
/// back for each stretch of time that it has had. A job that has to be killed for time counts as a stretch, and whoever
/// sent it leaves a slot to the others until they send one that ends.
class FairQueue {
 public:
  /// One person's way in. They send one job at a time.
  class Place : public Executor {
   public:
    explicit Place(FairQueue& queue) : queue_(queue) {}
    /// The jobs that follow are a new piece of work. For its first stretch, one that is `hurried` goes before others.
    void begin(bool is_hurried);
    Outcome run(const Job& job, const StopToken& stop) override;

   private:
    FairQueue& queue_;
    double began_ = 0;
    double used_seconds_ = 0;
    bool is_stuck_ = false;
    bool is_hurried_ = false;
  };

  /// Most attempts should be graded within one stretch, so that they finish in the order that they came.
  FairQueue(Executor& executor, size_t slots, double stretch_seconds = 10)
      : executor_(executor), slots_(slots), stretch_seconds_(stretch_seconds) {}

  size_t waiting() const;

 private:
  struct Waiter {
    double rank = 0;
    bool is_stuck = false;
    bool has_slot = false;
    std::condition_variable granted;
  };
  class Slot;

  void grant_free_slots();

  Executor& executor_;
  size_t slots_;
  double stretch_seconds_;
  Stopwatch clock_;
  mutable std::mutex mutex_;
  std::list<Waiter*> waiting_;
  size_t running_ = 0;
  size_t running_stuck_ = 0;
};

}  // namespace umpire
