#pragma once

#include "inputs/generate/builder.hpp"
#include "inputs/shrink/axes.hpp"

namespace umpire::inputs {

/// Makes smaller inputs of the same shape as a large one, so that time can be measured against size.
class Scaling {
 public:
  /// What the size n is.
  enum class Measure : uint8_t {
    /// The longest length. Others that are not far shorter, such as a grid's width, keep their ratio to it.
    length,
    /// The largest number, and likewise.
    magnitude,
  };

  Scaling(const Rules& rules, const Value& input, Measure measure);

  /// Of the input itself.
  double size() const { return size_; }
  /// That the rules allow; size() if they do not say.
  double largest_size();
  /// Nothing if no input of about that size is near enough to obey the rules.
  std::optional<Value> at(double size);

 private:
  Value with_lengths(double ratio) const;
  Value with_numbers(double ratio) const;
  double size_of(const Value& input) const;

  const Rules& rules_;
  const Value& input_;
  Measure measure_;
  InputBuilder builder_;
  std::vector<Axis> axes_;
  std::vector<Path> numbers_;
  /// What has the size; empty if nothing does.
  Path leader_;
  double size_ = 0;
};

}  // namespace umpire::inputs
