#pragma once

// How one value of a field is chosen.

#include <algorithm>
#include <cstdint>

#include "reads.hpp"

namespace backwards {

/// More than any size.
constexpr int64_t kTop = int64_t{1} << 62;

/// A random number that depends on these two alone, so that one choice can be made anew while the rest stay.
inline uint64_t mixed(uint64_t one, uint64_t other) {
  uint64_t bits = (one ^ (one >> 29)) * 0x9E3779B97F4A7C15 + other + 0x632BE59BD9B4E019;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// A seeded source of random choices, the same with every standard library.
class Dice {
 public:
  explicit Dice(uint64_t seed) : state_(seed) {}

  uint64_t roll() { return state_ = mixed(state_, 1); }
  int64_t below(uint64_t count) { return static_cast<int64_t>(roll() % count); }
  bool one_in(uint64_t count) { return below(count) == 0; }
  template <class Item>
  Item among(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

 private:
  uint64_t state_;
};

/// What the values of a field look like. "The origin" is the value in its range that is nearest to 0.
enum class Shape : uint8_t {
  uniform,
  /// The origin plus the amount, or else the greatest.
  sized,
  /// The last value of another field, plus the amount.
  tied,
  least,
  greatest,
  /// Within the amount of either bound.
  extreme,
  /// Within the amount of the origin.
  low,
  /// Within the amount of the greatest.
  high,
  /// As many different values as the amount.
  few,
  /// The least, but for one in twenty. The greatest, if the amount is not 0.
  mostly,
  multiple,
  ascending,
  descending,
  distinct,
  /// The least plus the amount, and then one more each time: the far end of an edge of a tree or a path.
  counting,
  /// Among the amount of values that `counting` has had last: the near end of that edge.
  earlier,
  /// More than the number before it, of whichever field; and less than it.
  above_last,
  below_last,
  /// The two ends of every pair in turn, as in a dense graph: first the neighbours, then those two apart, and so on.
  pair_start,
  pair_end,
};

/// How a field's values are chosen.
struct Way {
  Shape shape = Shape::uniform;
  int64_t amount = 0;
  /// The field that it is tied to.
  size_t other = 0;
  /// It chooses among the values that the field has in the known inputs.
  bool is_among_known = false;
};

/// One value to be chosen.
struct Slot {
  Int least = 0;
  Int most = 0;
  /// Its place in its list, and about how long that list is.
  int64_t index = 0;
  int64_t length = 1;
  /// The number before it, or that of the field to which it is tied.
  Int last = 0;
  uint64_t luck = 0;
  /// The same for the whole list.
  uint64_t list_luck = 0;

  Int width() const { return most - least + 1; }
  Int within(Int value) const { return value < least ? least : value > most ? most : value; }
  Int origin() const { return within(0); }
  Int between(Int low, Int high) const { return low >= high ? within(low) : within(low + luck % (high - low + 1)); }
};

/// In the `step`-th of as many equal parts as the list is long.
inline Int in_part(const Slot& slot, Int step) {
  const Int parts = std::max(slot.length, slot.index + 1);
  return slot.between(slot.least + slot.width() * step / parts, slot.least + slot.width() * (step + 1) / parts - 1);
}

/// Takes the numbers below `count` to the same numbers in another order.
inline int64_t shuffled(int64_t number, int64_t count, uint64_t luck) {
  int bits = 2;
  while ((int64_t{1} << bits) < count) ++bits;
  const uint64_t mask = (uint64_t{1} << bits) - 1;
  auto value = static_cast<uint64_t>(number % count);
  // Each step is one to one below the next power of two, and is repeated until it lands below `count`.
  do {
    for (int round = 0; round < 3; ++round) {
      value = (value * ((luck >> (8 * round)) | 1) + (luck >> 32)) & mask;
      value ^= value >> (bits / 2);
    }
  } while (value >= static_cast<uint64_t>(count));
  return static_cast<int64_t>(value);
}

inline Int distinct_value(Slot slot) {
  if (slot.width() < 2 * Int{slot.length} || slot.width() < 64) slot.length = static_cast<int64_t>(slot.width());
  slot.index %= slot.length;
  return in_part(slot, shuffled(slot.index, slot.length, slot.list_luck));
}

inline Int end_of_pair(const Slot& slot, bool is_second) {
  // Each distance has as many pairs as there are values, if the values stand in a ring.
  const Int start = slot.index % slot.width();
  const Int end = (start + 1 + slot.index / slot.width()) % slot.width();
  return slot.least + (is_second ? std::max(start, end) : std::min(start, end));
}

inline Int chosen_value(const Way& way, const Slot& slot) {
  const Int counted = slot.least + slot.index;
  switch (way.shape) {
    case Shape::uniform:
      break;
    case Shape::sized:
      return slot.within(slot.origin() + way.amount);
    case Shape::tied:
      return slot.within(slot.last + way.amount);
    case Shape::least:
      return slot.least;
    case Shape::greatest:
      return slot.most;
    case Shape::extreme:
      return slot.luck >> 63 != 0 ? slot.between(slot.least, slot.least + way.amount)
                                  : slot.between(slot.most - way.amount, slot.most);
    case Shape::low:
      return slot.between(slot.within(slot.origin() - way.amount), slot.within(slot.origin() + way.amount));
    case Shape::high:
      return slot.between(slot.within(slot.most - way.amount), slot.most);
    case Shape::few:
      return slot.least + mixed(slot.list_luck, slot.luck % way.amount) % slot.width();
    case Shape::mostly:
      if ((slot.luck >> 32) % 20 != 0) return way.amount == 0 ? slot.least : slot.most;
      break;
    case Shape::multiple: {
      const Int value = slot.between(slot.least, slot.most) / way.amount * way.amount;
      return slot.within(value < slot.least ? value + way.amount : value);
    }
    case Shape::ascending:
      return in_part(slot, slot.index);
    case Shape::descending:
      return slot.most - (in_part(slot, slot.index) - slot.least);
    case Shape::distinct:
      return distinct_value(slot);
    case Shape::counting:
      if (counted + way.amount <= slot.most) return counted + way.amount;
      break;
    case Shape::earlier:
      if (counted < slot.most) return slot.between(slot.within(counted - way.amount), counted);
      break;
    case Shape::above_last:
      return slot.between(slot.within(slot.last + 1), slot.most);
    case Shape::below_last:
      return slot.between(slot.least, slot.within(slot.last - 1));
    case Shape::pair_start:
      return end_of_pair(slot, false);
    case Shape::pair_end:
      return end_of_pair(slot, true);
  }
  return slot.between(slot.least, slot.most);
}

}  // namespace backwards
