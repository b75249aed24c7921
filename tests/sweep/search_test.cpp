#include <gtest/gtest.h>

#include "../fake_executor.hpp"
#include "sweep/model_reach.hpp"

namespace umpire {
namespace {

class Searching : public testing::Test, public FakeJudging {
 protected:
  Searching() : FakeJudging("inputs: [1 <= n <= 3000]") {}

  /// It ends when it has found a failure or tried every input, long before its time.
  Sweep search(const std::function<CaseOutcome(const FakeCall&)>& call) {
    result_ = assess({call}, {.search = SearchRequest{600}});
    return result_.sweep.value_or(Sweep{});
  }

  Result result_;
};

TEST_F(Searching, ARightSolutionIsProvedOnAFiniteSpace) {
  const Sweep swept = search(right);
  EXPECT_EQ(std::tuple(swept.run, swept.is_complete(), result_.verdict), std::tuple(3000U, true, Verdict::AC));
}

TEST_F(Searching, StopsAtTheFirstFailureAndShrinksIt) {
  const Sweep swept = search([](const FakeCall& call) { return call.input >= 2345 ? answering(0) : right(call); });
  ASSERT_EQ(swept.counterexamples.size(), 1U);
  EXPECT_EQ(std::tuple(swept.counterexamples[0].input, result_.verdict), std::tuple("2345", Verdict::WA));
  EXPECT_LT(swept.run, 2345U);
}

TEST_F(Searching, AFailureOnlyInAReusedProcessIsNoCounterexample) {
  const Sweep swept =
      search([](const FakeCall& call) { return call.earlier_in_process == 9 ? answering(0) : right(call); });
  EXPECT_EQ(std::tuple(swept.failed, swept.keeps_state, swept.is_complete()), std::tuple(0U, true, true));
}

TEST_F(Searching, AFailureThatDoesNotRecurIsKept) {
  bool has_failed = false;
  const Sweep swept = search([&](const FakeCall& call) {
    return call.input == 7 && !std::exchange(has_failed, true) ? answering(0) : right(call);
  });
  EXPECT_EQ(std::tuple(swept.failed, swept.behaves_randomly, swept.keeps_state), std::tuple(1U, true, false));
}

TEST_F(Searching, AFaultOfTheMachineIsNoCounterexample) {
  const Sweep swept = search([](const FakeCall& call) {
    return call.input == 9 ? CaseOutcome{.ending = {.signal = 9}, .fault = "killed"} : right(call);
  });
  EXPECT_EQ(std::pair(swept.failed, result_.verdict), std::pair(size_t{0}, Verdict::JE));
}

TEST(ModelReach, GivesUpOnlyWhatTheOverrunPointsTo) {
  ModelReach by_items;
  by_items.note_answer({10, 1e9});
  by_items.note_overrun({30, 5});
  EXPECT_EQ(std::pair(by_items.covers({15, 1e9}), by_items.covers({25, 1})), std::pair(true, false));
  ModelReach by_values;
  by_values.note_answer({1000, 100});
  by_values.note_overrun({2, 1e9});
  EXPECT_EQ(std::pair(by_values.covers({5000, 100}), by_values.covers({1, 1e8})), std::pair(true, false));
  by_values.note_answer({1, 1e8});
  EXPECT_TRUE(by_values.covers({1, 2e8}));
}

}  // namespace
}  // namespace umpire
