#include "importer/efficiency.hpp"

#include "importer/baekjoon.hpp"

namespace umpire {
namespace {

/// Another right solution may have a logarithm more, or a larger constant.
constexpr double kEfficiencyMargin = 5;
constexpr double kLeastEfficiencySeconds = 1;

}  // namespace

void set_efficiency_limits(PackageDraft& draft, double slowest_seconds) {
  const double usual = draft.time_seconds;
  const double seconds = std::max(std::ceil(kEfficiencyMargin * slowest_seconds), kLeastEfficiencySeconds);
  if (seconds >= usual) return;
  draft.time_seconds = seconds;
  // The time says nothing of a slower language that has no solution here.
  for (const auto& [language, limits] : baekjoon_usual_limits()) {
    const auto is_in_it = [&, &id = language](const auto& solution) { return language_of(solution.first)->id == id; };
    if (limits.time != Scaling{} && std::none_of(draft.solutions.begin(), draft.solutions.end(), is_in_it))
      draft.language_limits[language].time = {0, std::min(usual, limits.time.of(seconds))};
  }
}

}  // namespace umpire
