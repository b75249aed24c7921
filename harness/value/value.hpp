#pragma once

#include <cmath>
#include <vector>

namespace umpire {

/// It holds every 64-bit integer exactly.
using Number = long double;

/// A number, or an array. A text is an array of code points, and a whole input an array of its variables.
struct Value {
  Number number = 0;
  std::vector<Value> items;

  /// While an input is being built or read: its number, or its length, has yet to be chosen.
  static Value unset() { return {NAN}; }
  bool is_set() const { return !std::isnan(number); }
  bool operator==(const Value& other) const { return number == other.number && items == other.items; }
  bool operator<(const Value& other) const {
    return number != other.number ? number < other.number : items < other.items;
  }
};

}  // namespace umpire
