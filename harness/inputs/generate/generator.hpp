#pragma once

#include <set>

#include "inputs/generate/builder.hpp"
#include "inputs/generate/styles.hpp"

namespace umpire::inputs {

/// What no rule bounds is kept within these.
constexpr size_t kOpenLength = 100;
constexpr Number kOpenMagnitude = 1e9;

/// A valid input, and whether the rules allow a larger one.
struct Generated {
  Value input;
  /// Whether a style of a greater length could give a larger one.
  bool could_grow = false;
  /// Each size, and the first row of each array, is at least nine tenths of what the rules allow.
  bool is_full_size = false;
};

/// Makes valid inputs at random. The same style and seed give the same input.
class Generator {
 public:
  explicit Generator(const Rules& rules) : rules_(rules), builder_(rules) {}

  /// After a dead end it falls back on plainer and smaller styles. Nothing if none of them worked, or if the input
  /// would have more than kMostItems.
  std::optional<Generated> make(Style style, uint64_t seed);
  bool was_too_large() const { return builder_.was_too_large(); }
  /// The parts that it has met and that no rule bounds: "k", "len(a)", "s[i]".
  const std::set<std::string>& unbounded() const { return unbounded_; }

 private:
  const Rules& rules_;
  InputBuilder builder_;
  std::set<std::string> unbounded_;
};

/// One of the simplest inputs. If none can be made, it throws UserError, which points at the first rule too many.
Value simplest_input(const Rules& rules);

}  // namespace umpire::inputs
