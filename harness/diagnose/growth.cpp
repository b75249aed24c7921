#include "diagnose/growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace umpire {
namespace {

constexpr double kLongestRunSeconds = 1.5;
constexpr double kEnoughSeconds = 0.3;
/// Less work than this, or than a share of the time to start, is lost in the noise.
constexpr double kLeastWorkSeconds = 0.008;
constexpr double kNoiseShare = 0.5;
/// Each run is meant to take this many times as long as the one before.
constexpr double kStep = 2.5;
constexpr double kLongestStride = 4;
constexpr size_t kMostRuns = 48;
constexpr size_t kMostOverruns = 2;
constexpr size_t kMostUnusable = 8;
constexpr size_t kFittedPoints = 3;
constexpr double kSteepestPower = 5;
/// Slopes between neighbouring points that differ by more than this show no one law.
constexpr double kMostBend = 0.9;

/// A size, and the seconds beyond those to start.
struct WorkPoint {
  double size = 0;
  double work = 0;
};

double slope_between(const WorkPoint& one, const WorkPoint& other) {
  return std::log(other.work / one.work) / std::log(other.size / one.size);
}

class GrowthLadder {
 public:
  GrowthLadder(const SizedRunner& run, double largest) : run_(run), largest_(largest) {}

  std::optional<Growth> climb() {
    double size = 1;
    for (size_t runs = 0; runs < kMostRuns && overruns_ <= kMostOverruns && unusable_ <= kMostUnusable && size > 0;
         ++runs) {
      try_size(size);
      const std::vector<WorkPoint> points = measurable();
      // A runtime that compiles as it goes is slower at first, so it needs longer runs.
      if (points.size() >= kFittedPoints && points.back().work >= std::min(kEnoughSeconds + 4 * start_up_, 0.6)) break;
      size = next_size(points);
    }
    return fitted();
  }

 private:
  void try_size(double size) {
    const SizedRun run = run_(size, kLongestRunSeconds + (seconds_.empty() ? 0 : start_up_));
    tried_.push_back(size);
    if (run.end == SizedRun::End::too_slow) {
      too_large_ = size;
      ++overruns_;
    } else if (run.end == SizedRun::End::unusable) {
      unusable_ += seconds_.empty() && size < 100 ? 0 : 1;
    } else {
      start_up_ = std::min(start_up_, run.cpu_seconds);
      seconds_[size] = run.cpu_seconds;
    }
  }

  /// The largest sizes, as far back as their work can be told from noise.
  std::vector<WorkPoint> measurable() const {
    std::vector<WorkPoint> points;
    for (const auto& [size, seconds] : seconds_) {
      const double work = seconds - start_up_;
      if (work < std::max(kLeastWorkSeconds, kNoiseShare * start_up_))
        points.clear();
      else
        points.push_back({size, work});
    }
    return points;
  }

  /// 0 if there is none left to try.
  double next_size(const std::vector<WorkPoint>& points) const {
    const double reached = std::max(seconds_.empty() ? 0 : seconds_.rbegin()->first,
                                    too_large_ == HUGE_VAL ? *std::ranges::max_element(tried_) : 0);
    // At small sizes the time may yet turn out to double with each item.
    double stride = reached < 40 ? 1.45 : largest_ > 1e7 && reached < 1e5 ? 10 : kLongestStride;
    if (!points.empty()) {
      const double slope = points.size() > 1 ? slope_between(points[points.size() - 2], points.back())
                           : reached < 40    ? 20
                                             : 2;
      stride = std::min(kLongestStride, std::pow(kStep, 1 / std::max(slope, 0.5)));
    }
    double next = std::min(std::max(std::round(reached * stride), reached + 1), largest_);
    if (next >= too_large_) next = std::round(std::sqrt(reached * too_large_));
    if (is_new(next) && next > reached && next < too_large_) return next;
    // There is no room above, so it fills in below.
    for (double below = points.empty() ? 0 : points.back().size; points.size() < kFittedPoints && below > 1;) {
      below = std::min(std::round(below / 1.6), below - 1);
      if (below < points.back().size / 5) break;
      if (is_new(below)) return below;
    }
    return 0;
  }

  bool is_new(double size) const { return std::ranges::find(tried_, size) == tried_.end(); }

  std::optional<Growth> fitted() const {
    const std::vector<WorkPoint> points = measurable();
    if (points.size() < kFittedPoints) return {};
    const WorkPoint& last = points.back();
    // The last of the earlier points that is far enough below for a slope.
    size_t first = points.size() - kFittedPoints;
    while (first > 0 && last.work < 4 * points[first].work) --first;
    Growth growth{.exponent = slope_between(points[first], last), .start_up_seconds = start_up_};
    growth.is_exponential = growth.exponent > kSteepestPower && last.size < 100;
    const WorkPoint& middle = points[(first + points.size() - 1) / 2];
    const double bend = std::abs(slope_between(points[first], middle) - slope_between(middle, last));
    if (last.work < 2 * points[first].work ||
        (!growth.is_exponential && (bend > kMostBend || growth.exponent > kSteepestPower)))
      return {};
    for (const WorkPoint& point : points)
      growth.timings.push_back({.items = static_cast<size_t>(point.size), .cpu_ms = 1000 * (point.work + start_up_)});
    return growth;
  }

  const SizedRunner& run_;
  double largest_;
  std::vector<double> tried_;
  /// By size, of the runs that finished.
  std::map<double, double> seconds_;
  double start_up_ = HUGE_VAL;
  double too_large_ = HUGE_VAL;
  size_t overruns_ = 0;
  size_t unusable_ = 0;
};

}  // namespace

double Growth::seconds_at(double size) const {
  const Timing& last = timings.back();
  return start_up_seconds +
         (last.cpu_ms / 1000 - start_up_seconds) * std::pow(size / static_cast<double>(last.items), exponent);
}

std::optional<Growth> measure_growth(const SizedRunner& run, double largest) {
  return GrowthLadder(run, largest).climb();
}

Message growth_name(const Growth& growth) {
  if (growth.is_exponential) return say("2ⁿ or n!, or faster");
  // No measurement of this kind tells those two apart.
  if (growth.exponent > 0.75 && growth.exponent < 1.3) return say("n or n log n");
  for (const auto& [power, name] : {std::pair{0.5, "√n"}, {2.0, "n²"}, {3.0, "n³"}, {4.0, "n⁴"}}) {
    if (std::abs(growth.exponent - power) <= std::min(0.3, power / 4)) return name;
  }
  return fmt::format("n^{:.1f}", growth.exponent);
}

}  // namespace umpire
