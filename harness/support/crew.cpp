#include "support/crew.hpp"

#include <sched.h>

#include <list>
#include <mutex>
#include <thread>

#include "support/interrupt.hpp"

namespace umpire {
namespace {

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

class Crew::Loop {
 public:
  Loop(Crew& crew, const std::function<Step()>& make_step) : crew_(crew), make_step_(make_step) {}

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
        throw_if_interrupted();
        recruit();
      } while (!failed_ && step());
    } catch (...) {
      failure = std::current_exception();
      failed_ = true;
    }
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = failure;
    finished_ = true;
    if (--working_ > 0) ++crew_.idle_;  // The last to finish hands its place back to the caller.
  }

  void recruit() {
    int idle = crew_.idle_;
    if (idle == 0) return;
    const std::lock_guard lock(mutex_);
    if (finished_ || !crew_.idle_.compare_exchange_strong(idle, idle - 1)) return;
    helpers_.emplace_back([this] { work(); });
    ++working_;
  }

  Crew& crew_;
  const std::function<Step()>& make_step_;
  std::mutex mutex_;
  std::list<std::thread> helpers_;
  int working_ = 1;
  bool finished_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

Crew::Crew(int jobs) : jobs_(jobs > 0 ? jobs : available_cores()), idle_(jobs_ - 1) {}

void Crew::run(const std::function<Step()>& make_step) { Loop(*this, make_step).run(); }

void Crew::for_each(size_t count, const std::function<void(size_t)>& work) {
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

}  // namespace umpire
