#pragma once

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// Layouts that one input fits, for a problem that declares none: the likeliest first, and last one that any input
/// fits. They tell a shrinker which numbers are counts. A wrong guess does no harm, since the problem's own validator
/// has the last word on every input.
std::vector<Rules> guess_layouts(const std::string& input);

}  // namespace umpire::inputs
