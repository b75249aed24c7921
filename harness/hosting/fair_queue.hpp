#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "execute/executor.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Shares a few slots of one executor among many people, a job at a time. Work goes in order of arrival, but falls
/// back for each stretch of time that it has had. Those whose last job had to be killed for time leave a slot to the
/// others.
class FairQueue {
 public:
  /// One person's way in. They send one job at a time.
  class Place : public Executor {
   public:
    explicit Place(FairQueue& queue) : queue_(queue) {}
    Outcome run(const Job& job, const StopToken& stop) override;

   private:
    FairQueue& queue_;
    // Of the piece of work that the next job belongs to.
    double began_ = 0;
    double used_seconds_ = 0;
    bool is_stuck_ = false;
    std::optional<double> last_ended_;
  };

  /// Most attempts should be graded within one stretch, so that they finish in the order that they came.
  FairQueue(Executor& executor, size_t slots, double stretch_seconds = 3)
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
