#pragma once

#include "inputs/generate/builder.hpp"

namespace umpire::inputs {

/// How far from the simplest input to go.
struct Reach {
  /// How many lengths, and how many values, to try for each part.
  size_t lengths = SIZE_MAX;
  size_t values = SIZE_MAX;

  /// From 0 on, each takes in the one before.
  static Reach of_step(size_t step);
};

/// Lists every valid input within a reach, once each, the simplest first.
class Enumerator : private Chooser {
 public:
  explicit Enumerator(const Rules& rules, Reach reach = {}) : rules_(rules), builder_(rules), reach_(reach) {}

  /// Nothing when there are no more, or when `patience` has gone on dead ends; it may then be asked again.
  std::optional<Value> next(size_t patience);
  bool is_done() const { return is_done_; }
  /// Whether it has passed over anything.
  bool was_cut() const { return was_cut_; }

 private:
  struct Choice {
    Number value = 0;
    std::optional<Number> next;
    size_t rank = 0;
  };

  std::optional<Number> choose(const Slot& slot) override;

  const Rules& rules_;
  InputBuilder builder_;
  Reach reach_;
  /// Each input is built anew by these. The last has just moved on, and its `next` is not yet known.
  std::vector<Choice> choices_;
  size_t depth_ = 0;
  size_t settled_ = 0;
  bool is_done_ = false;
  bool was_cut_ = false;
};

/// How many inputs the rules allow, as far as can be told without listing them.
struct Survey {
  /// About how many inputs there are.
  Number count = 0;
  /// What no rule bounds, such as "len(a)"; else empty.
  std::string unbounded;
  /// That part is a real number, and has no end of values even between bounds.
  bool is_real = false;
};

/// It takes milliseconds however many there are.
Survey survey(const Rules& rules);

}  // namespace umpire::inputs
