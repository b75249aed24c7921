#pragma once

#include "inputs/generate/domain.hpp"

namespace umpire::inputs {

/// The different items of an array that has been made, for a rule that takes other items from them, or forbids them.
class Stock {
 public:
  /// How often an item may be drawn.
  enum class Supply : uint8_t { endless, as_often_as_it_comes, once };

  Stock(const Value& array, Supply supply);
  Stock(const Stock&) = delete;

  /// The places of those that may still be drawn.
  const Domain& places() const { return places_; }
  const Value& draw(size_t place);
  /// For items that are whole numbers or characters.
  const Taken& numbers() const { return numbers_; }

 private:
  /// Ascending, each with how often it may still be drawn.
  std::vector<std::pair<Value, size_t>> items_;
  Taken used_up_;
  Taken numbers_;
  Domain places_;
};

}  // namespace umpire::inputs
