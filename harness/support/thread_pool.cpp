#include "support/thread_pool.hpp"

#include <sched.h>

#include <list>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace umpire {

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

class ThreadPool::Loop {
 public:
  Loop(ThreadPool& pool, const std::function<Step()>& make_step) : pool_(pool), make_step_(make_step) {}

  void run() {
    work();
    // The caller's work has ended, so `finished_` is set and the list no longer grows.
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    std::exception_ptr failure;
    try {
      const Step step = make_step_();
      do {
        recruit();
      } while (!failed_ && step());
    } catch (...) {
      failure = std::current_exception();
      failed_ = true;
    }
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = failure;
    finished_ = true;
    if (--working_ > 0) ++pool_.idle_;  // The last to finish hands its place back to the caller.
  }

  void recruit() {
    int idle = pool_.idle_;
    if (idle == 0) return;
    const std::lock_guard lock(mutex_);
    if (finished_ || !pool_.idle_.compare_exchange_strong(idle, idle - 1)) return;
    try {
      helpers_.emplace_back([this] { work(); });
      ++working_;
    } catch (const std::system_error&) {
      ++pool_.idle_;  // The machine has no thread to spare just now. Those at work can do it all.
    }
  }

  ThreadPool& pool_;
  const std::function<Step()>& make_step_;
  std::mutex mutex_;
  std::list<std::thread> helpers_;
  int working_ = 1;
  bool finished_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

ThreadPool::ThreadPool(int jobs) : jobs_(jobs > 0 ? jobs : available_cores()), idle_(jobs_ - 1) {}

void ThreadPool::grow_to(int jobs) {
  for (int before = jobs_; before < jobs;) {
    if (jobs_.compare_exchange_weak(before, jobs)) idle_ += jobs - std::exchange(before, jobs);
  }
}

void ThreadPool::run(const std::function<Step()>& make_step) { Loop(*this, make_step).run(); }

void ThreadPool::for_each(size_t count, const std::function<void(size_t)>& work) {
  if (count == 1) return work(0);
  std::atomic<size_t> next = 0;
  run([&] {
    return [&] {
      const size_t index = next++;
      if (index < count) work(index);
      return index < count;
    };
  });
}

size_t ThreadPool::first_where(size_t count, const std::function<bool(size_t)>& test) {
  std::atomic<size_t> first = count;
  for_each(count, [&](size_t index) {
    if (index > first || !test(index)) return;
    for (size_t seen = first; index < seen;) first.compare_exchange_weak(seen, index);
  });
  return first;
}

}  // namespace umpire
