#include "diagnose/growth.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace umpire {
namespace {

/// Of a program that takes `start` and then `work(n)` seconds, give or take a twentieth.
std::optional<Growth> growth_for(double start, const std::function<double(double)>& work, double largest = 1e6) {
  size_t runs = 0;
  const auto run = [&](double size, double limit) {
    const double seconds = (start + work(size)) * (1 + 0.05 * std::sin(static_cast<double>(7 * ++runs)));
    return seconds > limit ? SizedRun{SizedRun::End::too_slow} : SizedRun{SizedRun::End::finished, seconds};
  };
  return measure_growth(run, largest);
}

TEST(Growth, FindsAPowerBehindTheTimeToStart) {
  for (const double power : {1.0, 1.5, 2.0, 3.0, 4.0}) {
    for (const double start : {0.001, 0.08}) {
      const auto work = [&](double n) { return 3e-6 * std::pow(n, power); };
      const Growth growth = growth_for(start, work).value_or(Growth{.timings = {{1}}});
      EXPECT_NEAR(growth.exponent, power, 0.3) << start;
      EXPECT_FALSE(growth.is_exponential);
    }
  }
}

TEST(Growth, ForecastsTheTimeAtTheLargestSize) {
  const Growth growth = growth_for(0.01, [](double n) { return 4e-9 * n * n; }).value_or(Growth{.timings = {{1}}});
  EXPECT_NEAR(growth.seconds_at(100'000), 40, 15);
  EXPECT_EQ(growth_name(growth).english(), "n²");
}

TEST(Growth, KnowsOneThatDoubles) {
  EXPECT_TRUE(growth_for(0.001, [](double n) { return 1e-8 * std::pow(2, n); }).value_or(Growth{}).is_exponential);
}

TEST(Growth, IsNothingWhereTheTimesFollowNoLaw) {
  EXPECT_FALSE(growth_for(0.001, [](double n) { return n > 500 ? 99 : 0; }));
  EXPECT_FALSE(growth_for(0.001, [](double /*n*/) { return 0.2; }));
  EXPECT_FALSE(growth_for(0.001, [](double n) { return 1e-12 * n; }));
}

}  // namespace
}  // namespace umpire
