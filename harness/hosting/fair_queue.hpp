#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <set>

#include "execute/executor.hpp"
#include "support/stopwatch.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// Shares a few slots of one executor among many people, a job at a time. Work goes in order of arrival, but falls
/// back for each stretch of time that it has had. A job that has to be killed for time counts as a stretch, and whoever
/// sent it leaves a slot to the others until they send one that ends.
class FairQueue {
 public:
  /// A way in, for one thread. Places that have one `owner` take one slot between them.
  class Place : public Executor {
   public:
    Place(FairQueue& queue, size_t owner) : queue_(queue), owner_(owner) {}
    /// The jobs that follow are a new piece of work. For its first stretch, one that is `hurried` goes before others,
    /// unless the last job had to be killed.
    void begin(bool is_hurried);
    Outcome run(const Job& job, const StopToken& stop) override;
    std::optional<std::string> toolchain_stamp(const Recipe& language) const override {
      return queue_.executor_.toolchain_stamp(language);
    }

   private:
    FairQueue& queue_;
    size_t owner_;
    double began_ = 0;
    double used_seconds_ = 0;
    bool is_stuck_ = false;
    bool is_hurried_ = false;
  };

  /// Most attempts should be graded within one stretch, so that they finish in the order that they came.
  /// It has a slot for each of the pool's jobs, which grow as workers join.
  FairQueue(Executor& executor, const ThreadPool& pool, double stretch_seconds = 10)
      : executor_(executor), pool_(pool), stretch_seconds_(stretch_seconds) {}

  size_t waiting() const;

 private:
  struct Waiter {
    size_t owner = 0;
    double rank = 0;
    bool is_stuck = false;
    bool has_slot = false;
    std::condition_variable granted;
  };
  class Slot;

  void grant_free_slots();

  Executor& executor_;
  const ThreadPool& pool_;
  double stretch_seconds_;
  Stopwatch clock_;
  mutable std::mutex mutex_;
  std::list<Waiter*> waiting_;
  /// The owners of the slots that are taken.
  std::set<size_t> running_;
  size_t running_stuck_ = 0;
};

}  // namespace umpire
