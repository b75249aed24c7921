#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// The flags of the format's default output validator.
struct ComparisonRules {
  explicit ComparisonRules(const Strings& arguments = {});

  bool close_enough(double expected, double actual) const;

  bool case_sensitive = false;
  bool space_change_sensitive = false;
  /// No flag of the format's.
  Spacing spacing = Spacing::any;
  Comparison comparison = Comparison::same_tokens;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  /// What is wrong with the flags; else empty.
  std::string fault;
};

/// The default output validator: how an output differs from the answer, or nothing if it is accepted.
std::optional<Message> difference_in_tokens(std::string_view expected, std::string_view actual,
                                            const ComparisonRules& rules);

/// The same for a function's result, so that `[1, 2]` equals `[1,2]` but `"a b"` differs from `"a  b"`.
/// A program, unlike a function, may add white space after a string.
std::optional<Message> difference_in_value(const Type& type, std::string_view expected, std::string_view actual,
                                           const ComparisonRules& rules, bool from_program);

/// Whichever of those fits the task. For a class, `input` says which method gave each result.
std::optional<Message> difference_in_output(const Task& task, std::string_view input, std::string_view expected,
                                            std::string_view actual, const ComparisonRules& rules, bool from_program);

}  // namespace umpire
