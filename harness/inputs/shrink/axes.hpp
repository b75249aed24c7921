#pragma once

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// Arrays of one input whose lengths the rules tie together, so that items can only be taken from all at once.
struct Axis {
  std::vector<Path> arrays;
  /// The numbers that say their length.
  std::vector<Path> sizes;
  /// The numbers that stand for places along it, such as vertices, each with its number for the first place.
  std::vector<std::pair<Path, Number>> pointers;
  size_t length = 0;
  bool is_fixed = false;

  /// Takes out the marked places of each array that `applies`.
  void erase(const std::vector<bool>& is_gone, Value& input, const std::function<bool(size_t length)>& applies) const;
  void shorten_sizes(size_t count, Value& input) const;
  /// Both at once, for `count` places from `first` on.
  void cut(size_t first, size_t count, Value& input) const;
};

/// The outer ones first. Every array and every size is in one.
std::vector<Axis> axes_of(const Rules& rules, const Value& input);

}  // namespace umpire::inputs
