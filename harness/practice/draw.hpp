#pragma once

#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {

/// Whether there is a test at or below the folder.
bool has_inputs(const fs::path& folder);

/// The path of a different package for each of the levels, from those that have tests. Throws UserError if there are
/// too few.
Strings draw_problems(const std::vector<fs::path>& packages, const std::vector<int>& levels, uint64_t seed);

}  // namespace umpire
