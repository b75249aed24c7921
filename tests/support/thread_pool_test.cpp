#include "support/thread_pool.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "support/errors.hpp"

namespace umpire {

TEST(ThreadPool, NestedLoopsDoEachPieceOnceAndShareTheJobs) {
  ThreadPool pool(3);
  std::vector<std::atomic<int>> visits(400);
  std::atomic<int> working = 0;
  pool.for_each(20, [&](size_t outer) {
    pool.for_each(20, [&](size_t inner) {
      EXPECT_LE(++working, 3);
      std::this_thread::yield();
      ++visits[20 * outer + inner];
      --working;
    });
  });
  EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 400);
}

TEST(ThreadPool, TheFirstThatHoldsIsFoundWhicheverEndsFirst) {
  std::atomic<bool> later_is_done = false;
  const auto holds = [&](size_t index) {
    if (index == 3) later_is_done.wait(false);
    if (index == 5) {
      later_is_done = true;
      later_is_done.notify_all();
    }
    return index == 3 || index == 5;
  };
  EXPECT_EQ(ThreadPool(4).first_where(100, holds), 3);
  EXPECT_EQ(ThreadPool(4).first_where(3, holds), 3);
}

TEST(ThreadPool, AFailureReachesTheCaller) {
  const auto fail_once = [](size_t index) {
    if (index == 50) throw JudgeError("broken");
  };
  EXPECT_THROW(ThreadPool(4).for_each(100, fail_once), JudgeError);
}

}  // namespace umpire
