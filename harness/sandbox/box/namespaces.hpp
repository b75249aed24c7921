#pragma once

#include "sandbox/box/cell.hpp"

namespace umpire::box {

/// Returns as process 1 of new user, PID, mount, network, IPC and UTS namespaces, in a root that holds
/// only `view`, /proc and /scratch. The calling process stays outside, waits, and exits.
void enter_namespaces(const std::vector<Shown>& view, uint64_t scratch_bytes);

/// Makes all but /scratch read-only.
void seal_root();

}  // namespace umpire::box
