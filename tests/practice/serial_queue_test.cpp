#include "practice/serial_queue.hpp"

#include <gmock/gmock.h>

namespace umpire {
namespace {

TEST(SerialQueue, DoesTasksInOrderAndGoesOnAfterAFailure) {
  SerialQueue queue;
  std::vector<int> done;
  auto first = queue.add({"run"}, "en", [&](const Request&) { done.push_back(1); });
  auto second = queue.add({"run"}, "en", [](const Request&) { throw UserError("no"); });
  queue.run({"run"}, "en", [&](const Request&) { done.push_back(3); });
  EXPECT_THROW(second.get(), UserError);
  EXPECT_THAT(done, testing::ElementsAre(1, 3));
}

TEST(SerialQueue, ATaskThatIsCalledOffBeforeItsTurnNeverRuns) {
  std::promise<void> gate;
  SerialQueue queue;
  auto held = queue.add({"run"}, "en", [&](const Request&) { gate.get_future().wait(); });
  auto waiting = queue.add({"submit"}, "en", [](const Request&) { FAIL(); });
  queue.stop([](const Activity& activity) { return activity.kind == "submit"; });
  EXPECT_EQ(queue.activities().size(), 1U);
  gate.set_value();
  EXPECT_THROW(waiting.get(), Interrupted);
  EXPECT_NO_THROW(held.get());
}

}  // namespace
}  // namespace umpire
