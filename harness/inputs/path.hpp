#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "value/value.hpp"

namespace umpire::inputs {

/// Stands for "no bound". Unlike infinity, it can be multiplied by 0.
constexpr Number kHuge = 1e1000L;

/// The way to a value in an input: a variable's index, then its subscripts.
class Path {
 public:
  static constexpr size_t kLongest = 10;
  /// As a step: whichever item, so that only what holds for all of them is known.
  static constexpr int32_t kAny = INT32_MAX;

  size_t size() const { return size_; }
  size_t variable() const { return static_cast<size_t>(steps_[0]); }
  int32_t operator[](size_t level) const { return steps_[level]; }
  int32_t back() const { return steps_[size_ - 1]; }

  Path operator/(size_t step) const {
    Path longer = *this;
    longer.steps_.at(longer.size_++) = static_cast<int32_t>(step);
    return longer;
  }
  void push(int32_t step) { steps_.at(size_++) = step; }
  Path with(size_t level, size_t step) const {
    Path other = *this;
    other.steps_[level] = static_cast<int32_t>(step);
    return other;
  }
  Path first(size_t count) const {
    Path shorter = *this;
    while (shorter.size_ > count) shorter.steps_[--shorter.size_] = 0;
    return shorter;
  }
  /// With kAny for every subscript.
  Path generic() const {
    Path other = *this;
    std::fill(other.steps_.begin() + 1, other.steps_.begin() + size_, kAny);
    return other;
  }
  bool operator==(const Path&) const = default;
  bool operator<(const Path& other) const {
    return std::lexicographical_compare(steps_.begin(), steps_.begin() + size_, other.steps_.begin(),
                                        other.steps_.begin() + other.size_);
  }

  /// Null if it leads nowhere.
  template <class Tree>
  Tree* find_in(Tree& input) const {
    Tree* node = &input;
    for (size_t level = 0; level < size_; ++level) {
      if (static_cast<size_t>(steps_[level]) >= node->items.size()) return nullptr;
      node = &node->items[static_cast<size_t>(steps_[level])];
    }
    return node;
  }
  /// For a path that is known to lead somewhere.
  template <class Tree>
  Tree& at(Tree& input) const {
    Tree* node = &input;
    for (size_t level = 0; level < size_; ++level) node = &node->items.at(static_cast<size_t>(steps_[level]));
    return *node;
  }

 private:
  std::array<int32_t, kLongest> steps_{};
  uint32_t size_ = 0;
};

/// The order in which values are simpler: 0, 1, -1, 2, -2 and so on.
inline bool is_nearer_zero(Number one, Number other) {
  return std::abs(one) != std::abs(other) ? std::abs(one) < std::abs(other) : one > other;
}

}  // namespace umpire::inputs
