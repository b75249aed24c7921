#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// Whether the judge changes its secret as it is asked.
inline bool is_adaptive(const Case& test) { return contains(test.name, "adaptive"); }

/// An input for a person to play: from the package's generators, or else one of its cases.
/// With `adaptive`, it is a case with that word in its name.
Test choose_game(TestRunner& runner, bool adaptive);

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

  Game(TestRunner& runner, Test test) : runner_(runner), test_(std::move(test)) {}

  Turn open() { return go_on(runner_.converse(test_, told_)); }
  /// Where the problem has a callback, a bare line is a question.
  Turn play(std::string_view typed);

 private:
  Turn go_on(const TestRun& run);

  TestRunner& runner_;
  Test test_;
  std::string told_;
  std::string heard_;
};

}  // namespace umpire
