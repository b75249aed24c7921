#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Warns of what in an ICPC package looks as if it bore on a grade, and is not read.
void name_unused_parts(Problem& problem);

}  // namespace umpire
