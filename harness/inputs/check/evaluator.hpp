#pragma once

#include <unordered_map>

#include "inputs/check/range.hpp"

namespace umpire::inputs {

/// Where each position stands.
class Binding {
 public:
  static constexpr int32_t kUnbound = -1;

  Binding() { places_.fill(kUnbound); }
  int32_t& operator[](size_t position) { return places_[position]; }
  int32_t operator[](size_t position) const { return places_[position]; }

 private:
  std::array<int32_t, kPositions> places_{};
};

/// Works out expressions on an input, which may be only partly made.
class Evaluator {
 public:
  explicit Evaluator(const Rules& rules, const Value& input) : rules_(rules), input_(input) {}
  Evaluator(const Evaluator&) = delete;
  virtual ~Evaluator() = default;

  Range value_of(const Expr& expr, Binding& binding);
  Path path_of(const Expr& measure, Binding& binding);
  /// A measure's whole row or text; else the number.
  Value item_of(const Expr& expr, Binding& binding);
  /// Whether its guards certainly let it through.
  bool applies(const Constraint& constraint, Binding& binding);
  /// For a comparison, or `in`.
  bool may_hold(const Constraint& constraint, Binding& binding);
  /// Call it when a value that was set is taken back.
  void forget() { partial_folds_.clear(); }
  size_t steps() const { return steps_; }

  /// Calls `visit` at each place of the loops, until it gives false. The input must be whole.
  template <class Visit>
  bool for_each_place(const std::vector<Loop>& loops, Binding& binding, const Visit& visit, size_t first = 0) {
    if (first == loops.size()) return visit();
    const Range length = value_of(loops[first].length, binding);
    for (int32_t place = 0; place < length.least; ++place) {
      binding[loops[first].position] = place;
      if (!for_each_place(loops, binding, visit, first + 1)) return false;
    }
    return true;
  }

 protected:
  /// What is known of a number or a length that is not set.
  virtual Range guess_at(const Path& /*path*/) { return {}; }

  const Rules& rules_;
  const Value& input_;
  /// guess_at() sets it when what it gave is about to change, and so must not be remembered.
  bool is_provisional_ = false;
  /// Whether a sum is to be judged by its typical term alone.
  bool is_in_haste_ = false;

 private:
  /// A sum or the like, over the terms that will not change. It makes a long array's last item as cheap as its first.
  struct PartialFold {
    uint32_t positions = 0;
    Binding binding;
    int32_t done = 0;
    Range so_far;
  };

  Range fold(const Expr& expr, Binding& binding);
  Range fold_typical(const Expr& expr, const Range& count, Binding& binding);

  std::unordered_map<const Expr*, PartialFold> partial_folds_;
  size_t steps_ = 0;
};

}  // namespace umpire::inputs
