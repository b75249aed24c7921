#include "library/progress.hpp"

namespace umpire {
namespace {

constexpr size_t kManyTries = 4;
constexpr double kLongAgoSeconds = 90 * 24 * 3600;

std::vector<Retry> retries_among(const Catalogue& all, const std::string& long_ago) {
  std::vector<Retry> failed;
  std::vector<Retry> hard;
  std::vector<Retry> old;
  for (const CatalogueEntry& one : all) {
    if (one.status == Status::failed) {
      failed.push_back({&one, say("not solved yet")});
    } else if (one.tries >= kManyTries && one.last_solved_on == one.solved_on) {
      hard.push_back({&one, say("solved after {} tries", one.tries)});
    } else if (!one.last_solved_on.empty() && one.last_solved_on < long_ago) {
      old.push_back({&one, say("last solved on {}", one.last_solved_on)});
    }
  }
  std::ranges::stable_sort(failed, std::greater(), [](const Retry& one) { return one.problem->tried_on; });
  std::ranges::stable_sort(hard, std::greater(), [](const Retry& one) { return one.problem->tries; });
  std::ranges::stable_sort(old, {}, [](const Retry& one) { return one.problem->last_solved_on; });
  failed.insert(failed.end(), hard.begin(), hard.end());
  failed.insert(failed.end(), old.begin(), old.end());
  return failed;
}

}  // namespace

LearnerProgress progress_of(const Catalogue& all, double now) {
  LearnerProgress progress{.retries = retries_among(all, day_at(now - kLongAgoSeconds))};
  std::map<std::string, size_t> days;
  std::map<std::string, size_t> tags;
  std::map<std::pair<int, std::string>, size_t> levels;
  for (const CatalogueEntry& one : all) {
    if (one.status != Status::solved) continue;
    ++progress.solved;
    if (!one.solved_on.empty()) ++days[one.solved_on];
    if (one.level > 0) ++levels[{one.level, one.level_name}];
    for (const std::string& tag : one.tags) ++tags[tag];
  }
  progress.by_day.assign(days.rbegin(), days.rend());
  for (const auto& [level, count] : levels) progress.by_level.emplace_back(level.second, count);
  progress.by_tag.assign(tags.begin(), tags.end());
  std::ranges::stable_sort(progress.by_tag, std::greater(), &SolvedCounts::value_type::second);
  return progress;
}

}  // namespace umpire
