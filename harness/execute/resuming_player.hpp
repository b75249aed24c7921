#pragma once

#include "execute/job.hpp"
#include "execute/kept_copies.hpp"
#include "sandbox/peer.hpp"

namespace umpire {

/// Games cannot be resumed from copies of this solution.
struct CannotResume : std::exception {
  explicit CannotResume(Resuming why) : cause(why) {}
  Resuming cause;
};

/// A box that plays a function's side of one game after another, each from the deepest paused copy on its way. All
/// that it does may throw CannotResume.
class ResumingPlayer {
 public:
  using Point = ReplyTree::Point;

  ResumingPlayer(std::unique_ptr<Box> box, Launch launch, uint64_t most_turn_bytes, ReplyTree& tree);

  /// The thinking that join_game() would have to do again. Any thread may ask.
  double seconds_to_reach(const Point& point) const { return copies_.way_to(point).seconds; }
  /// Brings a process to `point`. False if the game needs a process of its own.
  bool join_game(const Point& point, const StopToken& stop);
  /// The driver's next turn, which it adds to the tree. `told` is empty for its first, and later to end its input. Null
  /// if the game needs a process of its own; else valid until the next call.
  const Turn* answer(std::string_view told, const StopToken& stop);
  /// Ends what is left of the game.
  void leave_game();

 private:
  void start_from(int copy);
  bool take_turn(std::string_view told, const StopToken& stop);
  bool agrees_with(const Turn& earlier) const;
  void pause(const StopToken& stop);
  bool listen(const StopToken& stop);

  std::unique_ptr<Box> box_;
  Launch launch_;
  uint64_t most_turn_bytes_;
  ReplyTree& tree_;
  KeptCopies copies_;
  /// Where the process is. Null once it has left the tree.
  const Point* point_ = nullptr;
  std::unique_ptr<Peer> process_;
  /// The nearest copy that is kept, of those that the process descends from; and its thinking since.
  int origin_ = 0;
  double unsaved_seconds_ = 0;
  Turn turn_;
};

}  // namespace umpire
