#include "inputs/generate/styles.hpp"

namespace umpire::inputs {

std::vector<Style> boundary_styles(Number magnitude) {
  using enum Shape;
  std::vector<Style> styles;
  for (const size_t length : {0, 1, 2, 4}) {
    for (const Shape shape : {least, greatest, equal, nearly_equal, corners, extremes})
      styles.push_back({length, magnitude, shape, true});
    if (length < 2) {
      for (const Shape shape : {nearly_least, nearly_greatest}) styles.push_back({length, magnitude, shape, true});
      continue;
    }
    for (const Shape shape : {repeated, ascending, descending}) styles.push_back({length, magnitude, shape, true});
  }
  return styles;
}

Style growing_style(size_t index, size_t count, size_t length, Number magnitude) {
  static constexpr std::array<Number, 8> kMagnitudes = {4, 9, 30, 2, kHuge, 6, 1000, 100};
  const Number share = static_cast<Number>(index + 1) / static_cast<Number>(count);
  // Most mistakes show on a few items, so half of the inputs stay within the square root of the length.
  const auto reached = static_cast<size_t>(std::pow(static_cast<Number>(length), share) + 2);
  return {std::min(length, reached), std::min(magnitude, kMagnitudes.at(index % kMagnitudes.size())),
          index % 3 == 2 ? Shape::mixed : Shape::uniform};
}

std::vector<size_t> climbing_lengths() {
  std::vector<size_t> lengths;
  for (size_t power = 10; power <= 1'000'000; power *= 10) lengths.insert(lengths.end(), {power, 3 * power});
  return lengths;
}

std::vector<Style> largest_styles(size_t length) {
  const auto full = [&](Shape shape, Sharing sharing) { return Style{length, kHuge, shape, true, sharing}; };
  return {full(Shape::uniform, Sharing::only_one),  full(Shape::ascending, Sharing::first_is_long),
          full(Shape::greatest, Sharing::only_one), full(Shape::descending, Sharing::only_one),
          full(Shape::least, Sharing::evenly),      full(Shape::repeated, Sharing::evenly)};
}

}  // namespace umpire::inputs
