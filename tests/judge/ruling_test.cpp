#include "judge/ruling.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace umpire {

TEST(Ruling, TheLimitThatWeKilledForComesBeforeTheCrashThatItCaused) {
  const std::vector<std::pair<Ending, Verdict>> table = {
      {{}, Verdict::AC},
      {{KilledFor::nothing, 1}, Verdict::RTE},
      {{KilledFor::nothing, 0, SIGSEGV}, Verdict::RTE},
      {{KilledFor::nothing, 0, 0, 1.01}, Verdict::TLE},
      {{KilledFor::nothing, 0, SIGSEGV, 0, 0, 65 * kMiB}, Verdict::MLE},
      {{KilledFor::nothing, 0, SIGSEGV, 0, 0, 0, true}, Verdict::MLE},
      {{KilledFor::nothing, 0, 0, 0, 0, 0, true}, Verdict::AC},
      {{KilledFor::wall, 0, SIGKILL}, Verdict::TLE},
      {{KilledFor::memory, 0, SIGKILL, 1.2}, Verdict::MLE},
      {{KilledFor::output}, Verdict::OLE}};
  for (size_t row = 0; row < table.size(); ++row)
    EXPECT_EQ(rule_on_run(table[row].first, {1, 64, 8}, 0, false).verdict, table[row].second) << row;
}

TEST(Ruling, AValidatorsWrongAnswerCountsOnlyIfItCameFirst) {
  using enum Verdict;
  EXPECT_EQ(rule_on_both({TLE}, {WA}, true).verdict, WA);
  EXPECT_EQ(rule_on_both({TLE}, {WA}, false).verdict, TLE);
  EXPECT_EQ(rule_on_both({RTE}, {AC}, true).verdict, RTE);
  EXPECT_EQ(rule_on_both({TLE}, {JE}, false).verdict, JE);
}

}  // namespace umpire
