#pragma once

#include "execute/job.hpp"
#include "execute/reply_tree.hpp"
#include "sandbox/peer.hpp"

namespace umpire {

/// Games cannot be resumed from copies of this solution.
struct CannotResume : std::exception {
  explicit CannotResume(Resuming why) : cause(why) {}
  Resuming cause;
};

/// A function's side of game after game. It thinks each thought once: where a game goes as an earlier one did, what
/// was said is recalled, and where it does not, the solution goes on from the deepest paused copy on the way there.
class ResumingPlayer {
 public:
  /// Throws CannotResume, as answer() does.
  ResumingPlayer(std::unique_ptr<Box> box, Launch launch, uint64_t most_turn_bytes);

  /// Ends what is left of the last game.
  void begin_game();
  /// The driver's next turn. `told` is empty for its first, and later to end its input. Null if this game needs a
  /// process of its own; else valid until the next call.
  const Turn* answer(std::string_view told, const StopToken& stop);

  /// Whatever a later job must have in common with this one for the player to serve it too.
  std::string history;

 private:
  void start_from(int copy);
  bool catch_up(const StopToken& stop);
  bool take_turn(ReplyTree::Point* point, std::string_view told, const StopToken& stop);
  void pause_at(ReplyTree::Point& point, const StopToken& stop);
  bool listen(const StopToken& stop);

  std::unique_ptr<Box> box_;
  Launch launch_;
  uint64_t most_turn_bytes_;
  ReplyTree tree_;
  /// Where this game is. Null once it has left a tree that is full.
  ReplyTree::Point* point_ = nullptr;
  /// Null while the game is only being recalled.
  std::unique_ptr<Peer> process_;
  /// The nearest copy that is kept, of those that the process descends from; and its thinking since.
  int origin_ = 0;
  double unsaved_seconds_ = 0;
  Turn turn_;
};

}  // namespace umpire
