#include "inputs/shrink/scaling.hpp"

#include "declared.hpp"

namespace umpire::inputs {
namespace {

std::string scaled(const Rules& rules, const std::string& text, Scaling::Measure measure, double size) {
  const Value input = value_in(rules, text);
  const std::optional<Value> made = Scaling(rules, input, measure).at(size);
  return made ? text_of(rules, *made) : "";
}

TEST(Scaling, KeepsTheShapeOfAnInput) {
  const Rules list = declared("n|a[n]", "1 <= n <= 1000\n0 <= a[i] <= 9");
  EXPECT_EQ(scaled(list, "6\n9 8 7 6 5 4\n", Scaling::Measure::length, 3), "3\n9 8 7\n");
  const Rules grid = declared("n m|n: g[m]", "1 <= n, m <= 9\n0 <= g[i][j] <= 9");
  EXPECT_EQ(scaled(grid, "2 4\n1 2 3 4\n5 6 7 8\n", Scaling::Measure::length, 2), "1 2\n1 2\n");
  const Rules number = declared("a b", "1 <= a <= b <= 10^9");
  EXPECT_EQ(scaled(number, "500 1000\n", Scaling::Measure::magnitude, 100), "50 100\n");
}

TEST(Scaling, KnowsTheLargestSizeThatTheRulesAllow) {
  const Rules list = declared("n|a[n]", "1 <= n <= 1000\n0 <= a[i] <= 9");
  const Value input = value_in(list, "2\n1 1\n");
  EXPECT_EQ(Scaling(list, input, Scaling::Measure::length).largest_size(), 1000);
}

}  // namespace
}  // namespace umpire::inputs
