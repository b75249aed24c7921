#pragma once

#include <condition_variable>
#include <mutex>

#include "support/scope_exit.hpp"
#include "support/stop.hpp"

namespace umpire {

/// Lets only so many threads do something at once. Unlike std::counting_semaphore, a wait can be called off.
class Semaphore {
 public:
  explicit Semaphore(size_t places) : free_(places) {}

  /// Throws Interrupted.
  void within(const StopToken& stop, const std::function<void()>& work) {
    std::unique_lock lock(mutex_);
    while (!freed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return free_ > 0; })) stop.throw_if_stopped();
    --free_;
    lock.unlock();
    const ScopeExit leave([&] {
      lock.lock();
      ++free_;
      freed_.notify_one();
    });
    work();
  }

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  size_t free_;
};

}  // namespace umpire
