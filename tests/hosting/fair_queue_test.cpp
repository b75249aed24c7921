#include "hosting/fair_queue.hpp"

#include <gmock/gmock.h>

#include <future>
#include <thread>

#include "support/errors.hpp"

namespace umpire {
namespace {

using testing::ElementsAre;

/// A job is named by its language. One whose name starts with `!` is killed for time.
class HeldExecutor : public Executor {
 public:
  std::optional<std::string> toolchain_stamp(const Recipe&) const override { return ""; }

  Outcome run(const Job& any, const StopToken&) override {
    const CasesJob& job = *any.as<CasesJob>();
    std::unique_lock lock(mutex_);
    started_.push_back(job.language);
    changed_.notify_all();
    changed_.wait(lock, [&] { return released_.contains(job.language); });
    return {.cases = {{.ending = {.killed_for = job.language[0] == '!' ? KilledFor::cpu : KilledFor::nothing}}}};
  }
  void release(const Strings& names) {
    const std::lock_guard lock(mutex_);
    released_.insert(names.begin(), names.end());
    changed_.notify_all();
  }
  Strings wait_for_starts(size_t count) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::seconds(30), [&] { return started_.size() >= count; });
    return started_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  Strings started_;
  std::set<std::string> released_;
};

std::future<void> send_jobs(FairQueue& queue, Strings names, StopToken stop = {}, size_t owner = 0) {
  static size_t people = 100;
  owner = owner > 0 ? owner : ++people;
  return std::async(std::launch::async, [&queue, owner, names = std::move(names), stop = std::move(stop)] {
    FairQueue::Place place(queue, owner);
    place.begin(names[0] == "hurried");
    for (const std::string& name : names) {
      CasesJob job;
      job.language = name;
      place.run({job}, stop);
    }
  });
}

void wait_for_waiters(const FairQueue& queue, size_t count) {
  for (const Stopwatch watch; queue.waiting() != count && watch.seconds() < 30;) std::this_thread::yield();
}

/// One person has two jobs; two others come during the first of them.
Strings order_with_stretch(double seconds, const std::string& last = "c") {
  HeldExecutor executor;
  const ThreadPool pool(1);
  FairQueue queue(executor, pool, seconds);
  const auto first = send_jobs(queue, {"a1", "a2"});
  executor.wait_for_starts(1);
  const auto second = send_jobs(queue, {"b"});
  wait_for_waiters(queue, 1);
  const auto third = send_jobs(queue, {last});
  wait_for_waiters(queue, 2);
  executor.release({"a1"});
  executor.wait_for_starts(2);
  wait_for_waiters(queue, 2);
  executor.release({"a2", "b", last});
  return executor.wait_for_starts(4);
}

TEST(FairQueue, ShortWorkKeepsItsPlace) { EXPECT_THAT(order_with_stretch(1000), ElementsAre("a1", "b", "a2", "c")); }

TEST(FairQueue, LongWorkFallsBack) { EXPECT_THAT(order_with_stretch(1e-6), ElementsAre("a1", "b", "c", "a2")); }

TEST(FairQueue, ARunGoesBeforeAttempts) {
  EXPECT_THAT(order_with_stretch(1000, "hurried"), ElementsAre("a1", "hurried", "a2", "b"));
}

TEST(FairQueue, ThoseWhoTimeOutLeaveASlotToTheOthers) {
  HeldExecutor executor;
  const ThreadPool pool(2);
  FairQueue queue(executor, pool);
  executor.release({"!first", "quick"});
  const auto one = send_jobs(queue, {"!first", "!again"});
  const auto two = send_jobs(queue, {"!first", "!again"});
  executor.wait_for_starts(3);
  wait_for_waiters(queue, 1);
  const auto three = send_jobs(queue, {"quick"});
  EXPECT_EQ(executor.wait_for_starts(4).back(), "quick");
  executor.release({"!again"});
}

TEST(FairQueue, OnePersonTakesOneSlot) {
  HeldExecutor executor;
  const ThreadPool pool(2);
  FairQueue queue(executor, pool);
  const auto attempt = send_jobs(queue, {"attempt"}, {}, 1);
  executor.wait_for_starts(1);
  const auto run = send_jobs(queue, {"hurried"}, {}, 1);
  wait_for_waiters(queue, 1);
  const auto other = send_jobs(queue, {"other"});
  EXPECT_THAT(executor.wait_for_starts(2), ElementsAre("attempt", "other"));
  executor.release({"attempt", "hurried", "other"});
}

TEST(FairQueue, ThoseWhoWaitGetTheSlotsOfWorkersThatJoin) {
  HeldExecutor executor;
  ThreadPool pool(1);
  FairQueue queue(executor, pool);
  const auto holder = send_jobs(queue, {"held"});
  executor.wait_for_starts(1);
  const auto waiter = send_jobs(queue, {"waiting"});
  wait_for_waiters(queue, 1);
  pool.grow_to(2);
  EXPECT_THAT(executor.wait_for_starts(2), ElementsAre("held", "waiting"));
  executor.release({"held", "waiting"});
}

TEST(FairQueue, AWaitCanBeCalledOff) {
  HeldExecutor executor;
  const ThreadPool pool(1);
  FairQueue queue(executor, pool);
  const auto holder = send_jobs(queue, {"held"});
  executor.wait_for_starts(1);
  const StopToken stop = StopToken::stoppable();
  auto waiter = send_jobs(queue, {"never"}, stop);
  stop.request_stop();
  EXPECT_THROW(waiter.get(), Interrupted);
  EXPECT_EQ(queue.waiting(), 0);
  executor.release({"held"});
}

}  // namespace
}  // namespace umpire
