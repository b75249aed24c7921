#include "execute/reply_tree.hpp"

namespace umpire {

const ReplyTree::Point* ReplyTree::find(const Point& parent, std::string_view told) const {
  const std::lock_guard lock(mutex_);
  const auto found = branches_.find({&parent, told});
  return found == branches_.end() ? nullptr : found->second;
}

const ReplyTree::Point* ReplyTree::add(const Point& parent, std::string_view told, const Turn& turn) {
  const std::lock_guard lock(mutex_);
  if (const auto found = branches_.find({&parent, told}); found != branches_.end()) return found->second;
  const uint64_t bytes = 2 * sizeof(Point) + told.size() + turn.frames.size() + turn.errors.size();
  if (bytes > bytes_left_) return nullptr;
  bytes_left_ -= bytes;
  const Point& point = points_.emplace_back(Point{&parent, std::string(told), turn});
  return branches_[{&parent, point.told}] = &point;
}

}  // namespace umpire
