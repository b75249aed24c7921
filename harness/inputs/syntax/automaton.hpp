#pragma once

#include <functional>

#include "inputs/path.hpp"
#include "inputs/syntax/regex.hpp"

namespace umpire::inputs {

/// The texts that a pattern matches. It is deterministic, so each text is one walk, and listing walks repeats none.
class Automaton {
 public:
  struct Edge {
    char32_t first;
    char32_t last;
    size_t to;
  };
  struct State {
    /// Ascending and apart.
    std::vector<Edge> edges;
    bool accepts = false;
  };
  static constexpr size_t kDead = SIZE_MAX;

  /// Both throw Mistake if it would be too large.
  explicit Automaton(const Regex& regex);
  /// The texts that both match.
  Automaton(const Automaton& one, const Automaton& other);

  /// It starts in the first.
  const std::vector<State>& states() const { return states_; }
  size_t after(size_t state, Number character) const;
  bool matches(const Value& text) const;

  /// Every match has a length between these.
  size_t shortest() const { return shortest_; }
  size_t longest() const { return longest_; }
  /// Whether exactly `count` more characters can end in a match.
  bool can_finish(size_t state, size_t count) const;
  /// How many different characters it may take.
  size_t alphabet_size() const;

 private:
  void measure_lengths();

  std::vector<State> states_;
  size_t shortest_ = 0;
  size_t longest_ = Regex::kEndless;
  /// By count, then state. From `cycle_start_` on, the rows repeat.
  std::vector<std::vector<bool>> finishes_;
  size_t cycle_start_ = 0;
};

}  // namespace umpire::inputs
