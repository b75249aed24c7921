#pragma once

#include <random>

#include "inputs/path.hpp"

namespace umpire::inputs {

/// A seed gives the same throws on every machine, which the standard's distributions do not promise.
class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  /// From 0 up to, but never, 1.
  Number share() { return static_cast<Number>(engine_()) * 0x1p-64L; }
  size_t below(size_t count) { return engine_() % count; }
  bool one_in(size_t count) { return below(count) == 0; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace umpire::inputs
