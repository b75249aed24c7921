#pragma once

#include "sandbox/box/cell.hpp"

namespace umpire::box {

/// What the calls that the filter referred to the box showed of one run.
struct CallsSeen {
  bool impossible_allocation = false;
  bool tried_to_fork = false;
  /// A bit for each signal that the program sent by its own hand.
  uint64_t signals_sent = 0;

  bool has_sent(int signal) const { return (signals_sent >> signal & 1) != 0; }
};

/// Takes one call from the cell's listener, notes it, and answers it.
void answer_referred_call(const Cell& cell, CallsSeen& seen);

}  // namespace umpire::box
