#include "web/gate.hpp"

#include <gtest/gtest.h>

namespace umpire {
namespace {

bool passes_gate(const std::string& host, const std::string& origin, const Reach& reach) {
  try {
    check_host_and_origin({"GET", "/", {{"host", host}, {"origin", origin}}}, reach);
    return true;
  } catch (const HttpError&) {
    return false;
  }
}

TEST(Gate, AnOpenServerAnswersToNumbersButToNoNameThatItWasNotGiven) {
  const Reach open{true};
  EXPECT_TRUE(passes_gate("192.0.2.7:8421", "http://192.0.2.7:8421", open));
  EXPECT_TRUE(passes_gate("[2001:db8::1]:8421", "", open));
  EXPECT_FALSE(passes_gate("192.0.2.7:8421", "http://192.0.2.8:8421", open));
  EXPECT_FALSE(passes_gate("192.0.2.7.example.org", "", open));
  EXPECT_FALSE(passes_gate("", "", open));
  EXPECT_FALSE(passes_gate("localhost,example.org", "", open));
  EXPECT_TRUE(
      passes_gate("Lab.example.org:8421", "http://lab.example.org:8421", {true, "http://lab.example.org:8421"}));
  // A proxy may put its own target in Host.
  EXPECT_TRUE(passes_gate("127.0.0.1:8421", "https://example.org", {false, "https://example.org"}));
}

TEST(RateLimit, EachHasABurstOfTheirOwn) {
  RateLimit limit;
  const Allowance allowance{0.001, 3};
  for (int i = 0; i < 3; ++i) limit.enter("one", allowance);
  EXPECT_THROW(limit.enter("one", allowance), HttpError);
  EXPECT_NO_THROW(limit.enter("another", allowance));
}

TEST(RateLimit, LeavingMakesRoom) {
  RateLimit limit;
  const Allowance allowance{1, 100, 1};
  limit.enter("one", allowance);
  EXPECT_THROW(limit.enter("one", allowance), HttpError);
  limit.leave("one");
  EXPECT_NO_THROW(limit.enter("one", allowance));
}

}  // namespace
}  // namespace umpire
