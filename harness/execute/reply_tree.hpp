#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "sandbox/facts.hpp"

namespace umpire {

/// What a driver said when it was next heard from.
struct Turn {
  std::string frames;
  /// Set if the process ended rather than wait for a reply.
  std::optional<Ending> ending;
  std::string errors;
  /// How long that took.
  double seconds = 0;

  bool was_cut_short() const { return ending && ending->killed_for != KilledFor::nothing; }
};

/// What a function has said in the games so far. Safe to use from several threads.
class ReplyTree {
 public:
  /// A point of a game, which the same replies always lead to. It never changes.
  struct Point {
    const Point* parent = nullptr;
    /// What the driver was told at the parent.
    std::string told;
    Turn turn;
  };

  explicit ReplyTree(uint64_t most_bytes) : bytes_left_(most_bytes) {}

  /// Before the process has started.
  const Point& root() const { return root_; }
  /// Null if no game has gone that way.
  const Point* find(const Point& parent, std::string_view told) const;
  /// If the point is known, it stays as it is. Null if it is new and the tree is full.
  const Point* add(const Point& parent, std::string_view told, const Turn& turn);

 private:
  mutable std::mutex mutex_;
  Point root_;
  std::deque<Point> points_;
  std::map<std::pair<const Point*, std::string_view>, const Point*> branches_;
  uint64_t bytes_left_;
};

}  // namespace umpire
