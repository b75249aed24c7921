#pragma once

#include <vector>

#include "execute/reply_tree.hpp"

namespace umpire {

/// Where in the tree of replies one box has paused copies, and which to give up when there are too many. Nothing here
/// starts a process. Safe to use from several threads.
class KeptCopies {
 public:
  using Point = ReplyTree::Point;

  struct Bounds {
    size_t copies = 0;
    uint64_t bytes = 0;
  };

  struct Copy {
    int id = 0;
    /// The copy that it started from, and shares its other memory with; 0 if none.
    int origin = 0;
    uint64_t own_bytes = 0;
    /// The thinking that it saves.
    double seconds = 0;
  };

  struct Way {
    /// The deepest copy on the way; 0 for a new process.
    int copy = 0;
    /// The points after it, in order, and the thinking that they take.
    std::vector<const Point*> steps;
    double seconds = 0;
  };

  explicit KeptCopies(Bounds bounds) : bounds_(bounds) {}

  Way way_to(const Point& point) const;
  /// Whether there is room for a copy that saves this much, or one that saves much less could make way.
  bool is_worth_keeping(const Point& point, double seconds) const;
  /// Gives the copies that must go for the rest to stay within bounds. The new one may be among them.
  std::vector<int> keep(const Point& point, Copy copy);

 private:
  struct Kept {
    Copy copy;
    const Point* point = nullptr;
    /// While there are any, dropping it would free nothing.
    size_t dependants = 0;
  };

  const Kept* least_useful() const;

  mutable std::mutex mutex_;
  Bounds bounds_;
  std::map<int, Kept> kept_;
  std::map<const Point*, int> paused_at_;
  uint64_t bytes_ = 0;
  bool is_full_ = false;
};

}  // namespace umpire
