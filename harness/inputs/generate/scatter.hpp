#pragma once

#include "inputs/generate/random.hpp"
#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// An input is built from its start, so a value that a rule allows only once, such as a maze's exit, comes early. This
/// moves each such value to any place, unless the input would then break a rule.
void scatter_rare_values(const Rules& rules, Value& input, Random& random);

}  // namespace umpire::inputs
