#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace umpire::inputs {

using std::size_t;

/// Which of the numbers below a count have been joined.
class Components {
 public:
  explicit Components(size_t count = 0) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  size_t size() const { return parents_.size(); }
  size_t root_of(size_t item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }
  /// False if they already were.
  bool join(size_t one, size_t other) {
    const size_t first = root_of(one);
    const size_t second = root_of(other);
    parents_[std::max(first, second)] = std::min(first, second);
    return first != second;
  }

 private:
  std::vector<size_t> parents_;
};

}  // namespace umpire::inputs
