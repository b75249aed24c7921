#include "inputs/generate/stock.hpp"

namespace umpire::inputs {

Stock::Stock(const Value& array, Supply supply) {
  std::vector<Value> sorted = array.items;
  std::sort(sorted.begin(), sorted.end());
  for (Value& item : sorted) {
    if (!items_.empty() && items_.back().first == item) {
      items_.back().second += supply == Supply::as_often_as_it_comes ? 1 : 0;
      continue;
    }
    numbers_.add(item.number);
    items_.emplace_back(std::move(item), supply == Supply::endless ? SIZE_MAX : 1);
  }
  if (!items_.empty()) places_.spans = {{0, static_cast<Number>(items_.size() - 1)}};
  places_.taken = {&used_up_};
}

const Value& Stock::draw(size_t place) {
  if (--items_.at(place).second == 0) used_up_.add(static_cast<Number>(place));
  return items_[place].first;
}

}  // namespace umpire::inputs
