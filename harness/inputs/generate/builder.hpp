#pragma once

#include <deque>
#include <span>

#include "inputs/generate/sequences.hpp"
#include "inputs/generate/stock.hpp"

namespace umpire::inputs {

/// No input is made with more numbers, characters and rows than this.
constexpr size_t kMostItems = 4'000'000;

class InputBuilder;

/// A number or a length that is to be chosen.
struct Slot {
  Path path;
  /// All that has been chosen so far.
  const Value& input;
  /// How often the row that it is in has been made in vain.
  size_t failures = 0;
  /// If it is an end of an edge: which of the two, and the edge's index.
  std::optional<std::pair<size_t, size_t>> edge_end;
  InputBuilder& builder;
  /// Set if it is to be a copy of another array's item. What is chosen is then a place in this.
  const Stock* stock = nullptr;

  const Domain& domain() const;
};

/// Decides what an input is, one slot after another.
class Chooser {
 public:
  virtual ~Chooser() = default;

  /// A value of the slot's domain; nothing at a dead end.
  virtual std::optional<Number> choose(const Slot& slot) = 0;
  /// Whether to make a row anew that has failed so often.
  virtual bool tries_again(size_t /*failures*/) { return false; }
  /// The edges of a graph come next.
  virtual void expect_graph(const Constraint& /*graph*/, Number /*vertices*/, size_t /*edges*/) {}
  /// Whether items may be chosen in any order, and be sorted when all are there.
  virtual bool lets_sort() const { return false; }
};

/// Makes inputs that obey the rules: sizes first, then what depends on them. Each valid input is reached by exactly one
/// series of choices, unless the chooser lets it sort.
class InputBuilder {
 public:
  explicit InputBuilder(const Rules& rules);

  /// Nothing if the choices led to a dead end, or to too large an input.
  std::optional<Value> build(Chooser& chooser);
  bool was_too_large() const { return was_too_large_; }
  /// Whether the last input was given up for its size or its cost, and may have been valid.
  bool gave_up() const { return was_too_large_ || was_too_hard_; }
  /// The work done on all inputs so far. It does not depend on the machine.
  size_t effort() const { return bounds_.steps() + effort_; }

 private:
  friend struct Slot;

  /// Variables that are made together, row by row.
  struct Stage {
    std::vector<size_t> variables;
    bool is_only_lengths = false;
  };
  /// How far into a text's pattern its characters have come.
  struct TextSoFar {
    const Automaton* pattern = nullptr;
    bool is_stated = false;
    size_t state = 0;
    size_t left = 0;
  };

  static std::vector<Stage> stages_of(const Rules& rules);
  bool fill(std::span<const Path> paths, bool is_only_lengths = false);
  bool fill_items(std::span<const Path> arrays);
  bool fill_item(std::span<const Path> arrays, size_t index);
  bool choose(const Path& path);
  Stock* stock_for(const Path& path, Relation relation);
  bool draw(const Path& path, Stock& stock);
  void open_sequences(const Path& array);
  const Domain& domain_of(const Path& path);
  void restrict_character(const TextSoFar& text);
  void restrict_method();
  bool may_call(size_t method);
  bool is_arranged_later(const SequenceSoFar& sequence) const {
    return sequence.constraint().can_be_arranged() && chooser_->lets_sort();
  }

  const Rules& rules_;
  const std::vector<Stage> stages_;
  Value input_;
  Bounds bounds_{rules_, input_};
  Chooser* chooser_ = nullptr;
  Domain domain_;
  std::deque<SequenceSoFar> sequences_;
  /// By method: the rules that count the calls before it.
  std::vector<std::vector<const Constraint*>> preconditions_;
  /// By variable.
  std::vector<TextSoFar> texts_;
  /// By variable: whether it is whole.
  std::vector<bool> is_made_;
  /// By the rule, and the array that it draws on or for.
  std::map<std::pair<const Constraint*, Path>, Stock> stocks_;
  size_t failures_ = 0;
  size_t items_ = 0;
  size_t steps_at_start_ = 0;
  size_t effort_ = 0;
  bool was_too_large_ = false;
  bool was_too_hard_ = false;
};

}  // namespace umpire::inputs
