#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Reads problem.yaml, and finds the validators that it implies.
void read_problem_settings(Problem& problem);

/// Reads umpire.yaml, if there is one. Call it after read_problem_settings().
void read_umpire_settings(Problem& problem);

/// The programs in a package's folder: files and folders whose names the format allows.
std::vector<fs::path> programs_in(const fs::path& folder);

std::vector<fs::path> input_validators_of(const Problem& problem);

}  // namespace umpire
