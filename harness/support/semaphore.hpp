#pragma once

#include <condition_variable>
#include <mutex>

#include "support/scope_exit.hpp"
#include "support/stop.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// Lets only as many threads do something at once as a pool has jobs. Unlike with std::counting_semaphore, that number
/// may grow, and a wait can be called off.
class Semaphore {
 public:
  explicit Semaphore(const ThreadPool& pool) : pool_(pool) {}

  /// Throws Interrupted.
  void within(const StopToken& stop, const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    const auto has_room = [&] { return inside_ < pool_.jobs(); };
    while (!freed_.wait_for(lock, std::chrono::milliseconds(100), has_room)) stop.throw_if_stopped();
    ++inside_;
    lock.unlock();
    const ScopeExit leave([&] {
      lock.lock();
      --inside_;
      freed_.notify_one();
    });
    work();
  }

 private:
  const ThreadPool& pool_;
  std::mutex mutex_;
  std::condition_variable freed_;
  int inside_ = 0;
};

}  // namespace umpire
