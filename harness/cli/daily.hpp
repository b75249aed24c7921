#pragma once

// The commands of daily practice, and the draw by tag that they share with `practice start`.

#include "cli/command.hpp"
#include "library/catalogue.hpp"

namespace umpire {

/// The library, and the packages and sessions in this folder. What cannot be read is told as a warning.
Catalogue catalogue_here();

/// What a command takes for each: one of each of the levels, or with none up to `count`. Throws UserError.
Strings drawn_by_tag(const Catalogue& all, const std::string& tag, const std::vector<int>& levels, size_t count,
                     uint64_t seed);

/// `open` and `progress`.
void add_daily_commands(CLI::App& practice, Action& chosen);

}  // namespace umpire
