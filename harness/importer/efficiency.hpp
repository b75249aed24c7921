#pragma once

#include "importer/package_draft.hpp"

namespace umpire {

/// Programmers' efficiency test (효율성) has a limit far below the usual one, and does not state it. This sets one from
/// the longest that the draft's solutions took on its tests.
void set_efficiency_limits(PackageDraft& draft, double slowest_seconds);

}  // namespace umpire
