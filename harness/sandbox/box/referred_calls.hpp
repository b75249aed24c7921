#pragma once

#include <linux/seccomp.h>

#include <optional>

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

/// One call from the cell's listener. Its caller waits until it is answered.
std::optional<seccomp_notif> take_call(const Cell& cell);
/// Has the kernel carry out a call. False if its caller has gone.
bool let_through(const Cell& cell, uint64_t call);
/// Puts a descriptor of ours into the caller, in place of whatever it has under that number.
bool give_descriptor(const Cell& cell, uint64_t call, int ours, uint32_t number);

/// Notes and answers a call from the run that `leader` leads.
void answer_referred_call(const Cell& cell, const seccomp_notif& call, pid_t leader, CallsSeen& seen);

}  // namespace umpire::box
