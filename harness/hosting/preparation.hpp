#pragma once

#include "hosting/hosted_test.hpp"

namespace umpire {

/// Loads the record's problems and builds their tools, so that a fault in a package shows before anyone is waiting. A
/// time limit that has to be inferred goes in the record. Throws UserError.
LoadedProblems prepare_problems(HostRecord& record, const Judging& judging, const Request& request);

}  // namespace umpire
