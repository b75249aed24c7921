#pragma once

// What a wrong output says of its cause, with no other run.

#include "judge/diagnosis.hpp"

namespace umpire {

/// The texts of one wrong answer.
struct WrongOutput {
  std::string_view input;
  std::string_view expected;
  std::string_view actual;
  /// It is a function's result, whose brackets and commas are no choice of the author's.
  bool is_result = false;
};

/// The right values in another spacing, case, notation or order, or among other prints.
std::optional<Diagnosis> fault_of_form(const WrongOutput& output);

/// What can become of a whole number in a solution.
struct NumberLosses {
  bool may_wrap = true;
  bool may_round = true;
};

/// The right number, wrapped round or rounded.
std::optional<Diagnosis> fault_of_width(const WrongOutput& output, const NumberLosses& losses = {});

/// Where the first difference is, if that lies beyond what a report shows of an output.
std::optional<Diagnosis> late_difference(const WrongOutput& output);

}  // namespace umpire
