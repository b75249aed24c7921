#pragma once

#include "sandbox/box/cell.hpp"

namespace umpire::box {

/// Carries out one run request: starts the process, holds it to its limits, reports how it ended,
/// and empties the scratch folder.
void supervise(const Cell& cell, wire::Message& request);

}  // namespace umpire::box
