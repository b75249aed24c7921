#pragma once

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// An input validator for the package format, which takes just the inputs that fault_in() does and needs only Python 3.
std::string python_validator(const Rules& rules);

}  // namespace umpire::inputs
