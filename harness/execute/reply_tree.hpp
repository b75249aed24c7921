#pragma once

// What a function has said in the games so far, and where paused copies of it are kept. Nothing here starts a process.

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/facts.hpp"

namespace umpire {

/// What a driver said when it was next heard from.
struct Turn {
  std::string frames;
  /// Set if the process ended rather than wait for a reply.
  std::optional<Ending> ending;
  std::string errors;
};

class ReplyTree {
 public:
  struct Bounds {
    size_t copies = 0;
    uint64_t copy_bytes = 0;
    /// Of what was said.
    uint64_t text_bytes = 0;
  };

  /// A point of a game, which the same replies always lead to.
  struct Point {
    Point* parent = nullptr;
    /// What the driver was told at the parent.
    std::string_view told;
    Turn turn;
    std::map<std::string, Point*, std::less<>> next;
    /// The process that is paused here; 0 if there is none.
    int copy = 0;
  };

  struct Copy {
    int id = 0;
    /// The copy that it started from, and shares its other memory with; 0 if none.
    int origin = 0;
    uint64_t own_bytes = 0;
    /// The thinking that it saves.
    double seconds = 0;
  };

  explicit ReplyTree(Bounds bounds) : bounds_(bounds) {}

  /// Before the process has started.
  Point& root() { return points_.front(); }
  /// Null if the tree is full.
  Point* add(Point& parent, std::string_view told, const Turn& turn);

  /// Whether there is room for a copy that saves this much, or one that saves much less could make way.
  bool is_worth_keeping(double seconds) const;
  /// Gives the copies that must go for the rest to stay within bounds. The new one may be among them.
  std::vector<int> keep(Point& point, Copy copy);

 private:
  struct Kept {
    Copy copy;
    Point* point = nullptr;
    /// While there are any, dropping it would free nothing.
    size_t dependants = 0;
  };

  const Kept* least_useful() const;

  Bounds bounds_;
  std::deque<Point> points_{1};
  uint64_t text_bytes_ = 0;
  std::map<int, Kept> kept_;
  uint64_t copy_bytes_ = 0;
  bool is_full_ = false;
};

}  // namespace umpire
