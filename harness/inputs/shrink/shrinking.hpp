#pragma once

// What the passes of shrink() share.

#include <unordered_set>

#include "inputs/generate/builder.hpp"
#include "inputs/shrink/shrink.hpp"

namespace umpire::inputs {

/// The wish itself if it obeys the rules, or else the nearest input that does.
std::optional<Value> nearest_valid(const Rules& rules, InputBuilder& builder, Value wish);

/// The best failing input so far, and the way to offer others.
class Shrinking {
 public:
  Shrinking(const Rules& rules, Value failing, const Oracle& oracle);

  const Rules& rules() const { return rules_; }
  size_t width() const { return oracle_.width; }
  const Value& best() const { return best_; }
  /// Its numbers and characters, as they are written.
  const std::vector<Path>& scalars() const { return scalars_; }
  size_t improvements() const { return improvements_; }
  bool is_spent() const;

  /// `make` gives what is wished for, which need not be valid: the nearest input that is gets tried, if it is smaller.
  /// Gives the index of the first that still fails, which is the best from then on.
  std::optional<size_t> try_in_turn(size_t first, size_t end, const std::function<std::optional<Value>(size_t)>& make);

 private:
  void adopt(Value input);

  const Rules& rules_;
  const Oracle& oracle_;
  InputBuilder builder_;
  Value best_;
  size_t items_ = 0;
  std::vector<Path> scalars_;
  std::unordered_set<size_t> passed_;
  size_t improvements_ = 0;
  size_t tried_ = 0;
  size_t items_made_ = 0;
  size_t most_items_made_ = 0;
};

/// Passes that take items away, or move them.
void delete_items(Shrinking& shrinking);
void delete_calls(Shrinking& shrinking);
void contract_edges(Shrinking& shrinking);
void merge_items(Shrinking& shrinking);
void reorder_items(Shrinking& shrinking);

/// Passes that bring values nearer zero.
void clear_values(Shrinking& shrinking);
void rescale_values(Shrinking& shrinking);
/// By large steps only. Values that hold each other up would otherwise creep down by turns.
void halve_values(Shrinking& shrinking);
void lower_values(Shrinking& shrinking);
void lower_characters(Shrinking& shrinking);
void lower_pairs(Shrinking& shrinking);

}  // namespace umpire::inputs
