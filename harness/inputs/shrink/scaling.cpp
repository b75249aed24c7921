#include "inputs/shrink/scaling.hpp"

#include <boost/range/adaptor/reversed.hpp>

#include "inputs/shrink/shrinking.hpp"
#include "inputs/text/input_text.hpp"

namespace umpire::inputs {
namespace {

/// What is smaller than the size by more than this, such as a word in a list, is no part of it.
constexpr double kFarSmaller = 20;

/// Chooses the least of everything, until it comes to one part, whose bound it notes.
struct BoundFinder : Chooser {
  explicit BoundFinder(const Path& path) : wanted(path) {}

  std::optional<Number> choose(const Slot& slot) override {
    const Domain& domain = slot.domain();
    if (slot.path != wanted) return domain.nearest(0);
    if (!domain.is_open && !domain.spans.empty()) bound = domain.value_of(domain.spans.back().most);
    return {};
  }

  const Path& wanted;
  Number bound = 0;
};

}  // namespace

Scaling::Scaling(const Rules& rules, const Value& input, Measure measure)
    : rules_(rules), input_(input), measure_(measure), builder_(rules) {
  std::vector<Path> candidates;
  if (measure == Measure::length) {
    axes_ = axes_of(rules, input);
    std::erase_if(axes_, std::mem_fn(&Axis::is_fixed));
    for (const Axis& axis : axes_) candidates.push_back(axis.sizes.empty() ? axis.arrays[0] : axis.sizes[0]);
  } else {
    numbers_ = scalars_of(rules, input);
    std::erase_if(numbers_,
                  [&](const Path& path) { return rules.variables[path.variable()].is_text() || rules.is_size(path); });
    candidates = numbers_;
  }
  Path best;
  for (const Path& path : candidates) {
    leader_ = path;
    if (size_of(input) <= size_) continue;
    size_ = size_of(input);
    best = path;
  }
  leader_ = best;
}

double Scaling::size_of(const Value& input) const {
  const Value* node = leader_.find_in(input);
  if (node == nullptr) return 0;
  return static_cast<double>(rules_.is_array(leader_) ? node->items.size() : std::abs(node->number));
}

double Scaling::largest_size() {
  BoundFinder finder(leader_);
  builder_.build(finder);
  return std::max(size_, static_cast<double>(finder.bound));
}

Value Scaling::with_lengths(double ratio) const {
  Value wish = input_;
  const auto kept_of = [&](const Axis& axis) {
    const auto length = static_cast<double>(axis.length);
    return static_cast<size_t>(
        std::ceil(kFarSmaller * length >= size_ ? ratio * length : std::min(length, ratio * size_)));
  };
  for (const Axis& axis : axes_) {
    // Not the nearest place that is left, which would make a star of every graph.
    for (const auto& [path, first] : axis.pointers) {
      Number& place = path.at(wish).number;
      place = first + std::fmod(place - first, std::max<Number>(kept_of(axis), 1));
    }
  }
  // The inner ones first, while all their rows are there.
  for (const Axis& axis : boost::adaptors::reverse(axes_)) {
    if (kept_of(axis) < axis.length) axis.cut(kept_of(axis), axis.length - kept_of(axis), wish);
  }
  return wish;
}

Value Scaling::with_numbers(double ratio) const {
  Value wish = input_;
  for (const Path& path : numbers_) {
    Number& number = path.at(wish).number;
    // One that is much smaller could outgrow the size, and then take over.
    number = std::abs(number) > ratio * size_ || kFarSmaller * std::abs(number) >= size_ ? std::round(ratio * number)
                                                                                         : number;
  }
  return wish;
}

std::optional<Value> Scaling::at(double size) {
  if (size_ == 0) return {};
  const double ratio = size / size_;
  std::optional<Value> input =
      nearest_valid(rules_, builder_, measure_ == Measure::length ? with_lengths(ratio) : with_numbers(ratio));
  return input && std::abs(size_of(*input) - size) <= 1 + size / 50 ? input : std::nullopt;
}

}  // namespace umpire::inputs
