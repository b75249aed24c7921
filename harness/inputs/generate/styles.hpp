#pragma once

// The kinds of input that are worth trying.

#include "inputs/path.hpp"

namespace umpire::inputs {

/// How the values of an array lie.
enum class Shape : uint8_t {
  uniform,
  least,
  greatest,
  equal,
  nearly_equal,
  /// Just within an end of their range.
  nearly_least,
  nearly_greatest,
  repeated,
  ascending,
  descending,
  extremes,
  /// Of every order of magnitude, and often next to a square or a power of 2 or 10.
  spread,
  /// Each array or column is at its least or its greatest.
  corners,
  /// Each array or column has a shape of its own, and values may echo earlier ones.
  mixed,
};

/// How a total length is shared among tests or rows.
enum class Sharing : uint8_t { first_is_long, only_one, evenly };

/// How large a random input should be, and how its values are chosen.
struct Style {
  /// How far a length may go beyond its least.
  size_t length = 0;
  /// How many values to go from the one nearest zero.
  Number magnitude = kHuge;
  Shape shape = Shape::mixed;
  /// Lengths go as far as they may.
  bool is_full = false;
  Sharing sharing = Sharing::first_is_long;
};

/// Least, greatest, equal, nearly equal, repeated, sorted and empty, the slightest first.
std::vector<Style> boundary_styles(Number magnitude);

/// The `index`th of `count` random ones, which grow towards the length and the magnitude given.
Style growing_style(size_t index, size_t count, size_t length, Number magnitude);

/// The lengths by which to climb to the largest inputs.
std::vector<size_t> climbing_lengths();

/// The first three are the ones to try on the way up.
std::vector<Style> largest_styles(size_t length);

}  // namespace umpire::inputs
