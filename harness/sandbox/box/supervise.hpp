#pragma once

#include <deque>

#include "sandbox/box/copies.hpp"

namespace umpire::box {

/// Carries out one run request: starts the process, holds it to its limits, reports how it ended,
/// and empties the scratch folder. Requests that come meanwhile are added to `waiting`.
void supervise(const Cell& cell, Copies& copies, std::deque<wire::Message>& waiting, wire::Message& request);

}  // namespace umpire::box
