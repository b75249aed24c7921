#include "report/particles.hpp"

#include <gtest/gtest.h>

namespace umpire {
namespace {

std::string after(const std::string& value, const std::string& particle) {
  return with_particles_chosen(value + with_open_particles(particle)).substr(value.size());
}

TEST(Particles, FollowTheLastSound) {
  for (const char* closed : {"동전", "`solution`", "3", "10", "sum", "URL", "\"밭\"", "n"})
    EXPECT_EQ(after(closed, "을(를)"), "을") << closed;
  for (const char* open : {"다트", "a.py", "2", "coins", "`k`", "./사과/", ""})
    EXPECT_EQ(after(open, "을(를)"), "를") << open;
  EXPECT_EQ(after("파일", "(으)로") + after("7", "(으)로") + after("밭", "(으)로"), "로로으로");
}

TEST(Particles, LeaveAValueAsItIs) { EXPECT_EQ(with_particles_chosen("동전을(를)"), "동전을(를)"); }

}  // namespace
}  // namespace umpire
