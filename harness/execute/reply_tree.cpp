#include "execute/reply_tree.hpp"

namespace umpire {

ReplyTree::Point* ReplyTree::add(Point& parent, std::string_view told, const Turn& turn) {
  const uint64_t bytes = 2 * sizeof(Point) + told.size() + turn.frames.size() + turn.errors.size();
  if (text_bytes_ + bytes > bounds_.text_bytes) return nullptr;
  text_bytes_ += bytes;
  const auto entry = parent.next.emplace(told, nullptr).first;
  return entry->second = &points_.emplace_back(Point{&parent, entry->first, turn});
}

const ReplyTree::Kept* ReplyTree::least_useful() const {
  const Kept* least = nullptr;
  for (const auto& [id, kept] : kept_) {
    if (kept.dependants == 0 && (least == nullptr || kept.copy.seconds < least->copy.seconds)) least = &kept;
  }
  return least;
}

bool ReplyTree::is_worth_keeping(double seconds) const {
  const Kept* least = is_full_ ? least_useful() : nullptr;
  return least == nullptr || seconds > 2 * least->copy.seconds;
}

std::vector<int> ReplyTree::keep(Point& point, Copy copy) {
  point.copy = copy.id;
  kept_[copy.id] = {copy, &point};
  copy_bytes_ += copy.own_bytes;
  if (copy.origin != 0) ++kept_.at(copy.origin).dependants;
  std::vector<int> dropped;
  while (kept_.size() > bounds_.copies || copy_bytes_ > bounds_.copy_bytes) {
    const Kept least = *least_useful();
    least.point->copy = 0;
    copy_bytes_ -= least.copy.own_bytes;
    if (least.copy.origin != 0) --kept_.at(least.copy.origin).dependants;
    kept_.erase(least.copy.id);
    dropped.push_back(least.copy.id);
  }
  is_full_ = !dropped.empty();
  return dropped;
}

}  // namespace umpire
