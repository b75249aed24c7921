#pragma once

#include "judge/trial.hpp"
#include "sandbox/dialogue.hpp"

namespace umpire {

/// An input for a person to play: from the package's generators, or else one of its cases.
/// With `adaptive`, it is a case with that word in its name.
Test choose_game(Judge& judge, bool adaptive);

/// A person's dialogue with the real validator.
class Game {
 public:
  struct Turn {
    /// What the validator said.
    std::string reply;
    /// Why the line was refused. The game then stands as it was before.
    Message refusal;
    /// Set when the game is over.
    std::optional<Ruling> ruling;
    Metrics metrics;
  };

  Game(Judge& judge, Test test) : judge_(judge), test_(std::move(test)) {}

  Turn open();
  /// Where the problem has a callback, a bare line is a question.
  Turn play(std::string_view typed);

 private:
  /// Listens until the validator waits or ends.
  Turn listen();
  /// Starts the validator again, and repeats all that it has taken.
  void rewind();

  Judge& judge_;
  Test test_;
  std::optional<Runner::Lease> lease_;
  std::unique_ptr<Party> jury_;
  std::string told_;
  std::string heard_;
};

}  // namespace umpire
