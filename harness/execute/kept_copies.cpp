#include "execute/kept_copies.hpp"

#include <algorithm>

namespace umpire {

KeptCopies::Way KeptCopies::way_to(const Point& point) const {
  const std::lock_guard lock(mutex_);
  Way way;
  for (const Point* step = &point; step->parent != nullptr; step = step->parent) {
    if (const auto paused = paused_at_.find(step); paused != paused_at_.end()) {
      way.copy = paused->second;
      break;
    }
    way.steps.push_back(step);
    way.seconds += step->turn.seconds;
  }
  std::reverse(way.steps.begin(), way.steps.end());
  return way;
}

const KeptCopies::Kept* KeptCopies::least_useful() const {
  const Kept* least = nullptr;
  for (const auto& [id, kept] : kept_) {
    if (kept.dependants == 0 && (least == nullptr || kept.copy.seconds < least->copy.seconds)) least = &kept;
  }
  return least;
}

bool KeptCopies::is_worth_keeping(const Point& point, double seconds) const {
  const std::lock_guard lock(mutex_);
  const Kept* least = is_full_ ? least_useful() : nullptr;
  return !paused_at_.contains(&point) && (least == nullptr || seconds > 2 * least->copy.seconds);
}

std::vector<int> KeptCopies::keep(const Point& point, Copy copy) {
  const std::lock_guard lock(mutex_);
  paused_at_[&point] = copy.id;
  kept_[copy.id] = {copy, &point};
  bytes_ += copy.own_bytes;
  if (copy.origin != 0) ++kept_.at(copy.origin).dependants;
  std::vector<int> dropped;
  while (kept_.size() > bounds_.copies || bytes_ > bounds_.bytes) {
    const Kept least = *least_useful();
    paused_at_.erase(least.point);
    bytes_ -= least.copy.own_bytes;
    if (least.copy.origin != 0) --kept_.at(least.copy.origin).dependants;
    kept_.erase(least.copy.id);
    dropped.push_back(least.copy.id);
  }
  is_full_ = !dropped.empty();
  return dropped;
}

}  // namespace umpire
