#include "hosting/fair_queue.hpp"

#include <cmath>

#include "support/scope_exit.hpp"

namespace umpire {
namespace {

// Work ranks as if it had come this much later or sooner. Both are finite, so nothing starves.
constexpr double kSetbackSeconds = 120;
constexpr double kHeadStartSeconds = 300;
constexpr double kSlowJobSeconds = 1;

bool was_killed_for_time(const Outcome& outcome) {
  return std::any_of(outcome.cases.begin(), outcome.cases.end(), [](const CaseOutcome& test) {
    return test.ending.killed_for == KilledFor::cpu || test.ending.killed_for == KilledFor::wall;
  });
}

}  // namespace

class FairQueue::Slot {
 public:
  Slot(FairQueue& queue, size_t owner, double rank, bool is_stuck, const StopToken& stop)
      : queue_(queue), waiter_{owner, rank, is_stuck} {
    std::unique_lock lock(queue_.mutex_);
    queue_.waiting_.push_back(&waiter_);
    queue_.grant_free_slots();
    while (!waiter_.granted.wait_for(lock, std::chrono::milliseconds(100), [&] { return waiter_.has_slot; })) {
      if (stop.is_stopped()) {
        queue_.waiting_.remove(&waiter_);
        stop.throw_if_stopped();
      }
      queue_.grant_free_slots();  // There may be more by now.
    }
  }
  Slot(const Slot&) = delete;
  ~Slot() {
    const std::lock_guard lock(queue_.mutex_);
    queue_.running_.erase(waiter_.owner);
    queue_.running_stuck_ -= waiter_.is_stuck ? 1 : 0;
    queue_.grant_free_slots();
  }

 private:
  FairQueue& queue_;
  Waiter waiter_;
};

void FairQueue::grant_free_slots() {
  const auto slots = static_cast<size_t>(pool_.jobs());
  while (running_.size() < slots) {
    const bool has_room_for_stuck = running_stuck_ < std::max<size_t>(slots - 1, 1);
    Waiter* next = nullptr;
    for (Waiter* waiter : waiting_) {
      if (running_.contains(waiter->owner) || (waiter->is_stuck && !has_room_for_stuck)) continue;
      if (next == nullptr || waiter->rank < next->rank) next = waiter;
    }
    if (next == nullptr) return;
    waiting_.remove(next);
    running_.insert(next->owner);
    running_stuck_ += next->is_stuck ? 1 : 0;
    next->has_slot = true;
    next->granted.notify_one();
  }
}

size_t FairQueue::waiting() const {
  const std::lock_guard lock(mutex_);
  return waiting_.size();
}

void FairQueue::Place::begin(bool is_hurried) {
  began_ = queue_.clock_.seconds();
  used_seconds_ = 0;
  is_hurried_ = is_hurried && !is_stuck_;
  is_stuck_ = false;
}

Outcome FairQueue::Place::run(const Job& job, const StopToken& stop) {
  const double stretches = std::floor(used_seconds_ / queue_.stretch_seconds_);
  const double shift = is_hurried_ && stretches == 0 ? -kHeadStartSeconds : stretches * kSetbackSeconds;
  const Slot slot(queue_, owner_, began_ + shift, is_stuck_, stop);
  const Stopwatch watch;
  // Else an endless loop that is run again before its limit would keep its head start for ever.
  const ScopeExit note_a_stop(
      [&] { is_stuck_ = is_stuck_ || (stop.is_stopped() && watch.seconds() > kSlowJobSeconds); });
  Outcome outcome = queue_.executor_.run(job, stop);
  is_stuck_ = was_killed_for_time(outcome);
  used_seconds_ += is_stuck_ ? queue_.stretch_seconds_ : watch.seconds();
  return outcome;
}

}  // namespace umpire
