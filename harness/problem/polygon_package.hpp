#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Reads problem.xml: its tests, checker, interactor, validators and solutions. Tests whose files are missing, as in a
/// standard package, are also listed as unmade. Throws UserError.
void read_polygon_package(Problem& problem);

}  // namespace umpire
