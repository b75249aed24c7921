#pragma once

#include "problem/problem.hpp"
#include "support/stop.hpp"

namespace umpire {

/// Reads init.yml and its tests. Throws UserError, also for what would have to be judged otherwise than DMOJ does.
void read_dmoj_package(Problem& problem, const StopToken& stop);

}  // namespace umpire
