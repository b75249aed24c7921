#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Reads problem.yaml, and finds the validators that it implies.
void read_problem_settings(Problem& problem);

}  // namespace umpire
