#pragma once

// Tests that a user has taken out of a package. They are kept in its folder `disputed`.

#include <set>

#include "problem/problem.hpp"

namespace umpire {

/// Gives where each input now is. Throws UserError, and then moves nothing.
std::vector<fs::path> dispute_cases(const Problem& problem, const Strings& names);

/// The digests of the inputs, so that `generate` does not make them again.
std::set<std::string> disputed_inputs(const Problem& problem);

}  // namespace umpire
