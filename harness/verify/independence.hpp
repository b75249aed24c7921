#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Whether two of its accepted solutions differ by more than their names, comments and spacing. The agreement of a
/// solution with its own copy shows nothing.
bool has_independent_solutions(const Problem& problem);

}  // namespace umpire
