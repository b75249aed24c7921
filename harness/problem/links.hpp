#pragma once

// A package may come from a stranger, so what it points to must not be the rest of the user's files.

#include "problem/problem.hpp"

namespace umpire {

/// The git repository that holds a folder; empty if none does.
fs::path enclosing_repository(const fs::path& folder);

/// Why the package may not read a path, as a whole message; else empty. It may read itself and, unless it came as an
/// archive, what is not hidden in its repository.
Message fault_in_path(const Problem& problem, const fs::path& path);
/// Gives `path`. Throws UserError if it has such a fault.
fs::path readable_path(const Problem& problem, const fs::path& path);

/// Throws UserError for a bad link below `folder`. One at a place that no command reads is only a warning.
void check_links(Problem& problem, const fs::path& folder);

}  // namespace umpire
