#pragma once

#include <condition_variable>
#include <functional>
#include <list>

#include "execute/resuming_player.hpp"

namespace umpire {

/// The players of one function, and the tree of replies that they share. A copy can go on only in its own box, so a
/// game goes to the player that has thought most of it already. There are never more players than jobs at once. Safe to
/// use from several threads.
class ResumingTeam {
  struct Member;

 public:
  using Point = ReplyTree::Point;
  using Recruit = std::function<std::unique_ptr<ResumingPlayer>(ReplyTree&)>;

  /// The use of a player. Unless it is given back, the player is ended with all its copies.
  class Loan {
   public:
    Loan(ResumingTeam& team, std::list<Member>::iterator member) : team_(team), member_(member) {}
    Loan(const Loan&) = delete;
    ~Loan();
    ResumingPlayer& player() const;
    void give_back();

   private:
    ResumingTeam& team_;
    std::list<Member>::iterator member_;
    bool is_back_ = false;
  };

  ResumingTeam(std::string history, Recruit recruit);

  /// Whatever a job must have in common with the first for the team to serve it too.
  const std::string& history() const { return history_; }
  const ReplyTree& tree() const { return tree_; }
  /// A player for a game that leaves the tree at `point`. Null if the game had better wait for one that is busy.
  std::unique_ptr<Loan> borrow(const Point& point, std::string_view told);
  /// For a job whose games all wait: returns when a player is given back, or soon.
  void idle();

 private:
  struct Member {
    std::unique_ptr<ResumingPlayer> player;
    /// Where its game left the tree, and on hearing what. Null while it is free.
    const Point* busy_from = nullptr;
    std::string told;
  };

  std::string history_;
  Recruit recruit_;
  ReplyTree tree_;
  std::mutex mutex_;
  std::condition_variable given_back_;
  std::list<Member> members_;
  /// Time that jobs have spent waiting, less the thinking that was repeated to spare them more of it.
  double idle_seconds_ = 0;
};

}  // namespace umpire
