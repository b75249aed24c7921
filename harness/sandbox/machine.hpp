#pragma once

// Whether the machine, rather than the program, can be why a run failed.

#include <cstdint>

#include "sandbox/facts.hpp"
#include "support/messages.hpp"

namespace umpire {

/// The hard limits that umpire inherited, which it cannot raise for the programs that it starts.
struct Ceilings {
  static constexpr uint64_t kNone = UINT64_MAX;
  /// This process's.
  static const Ceilings& inherited();

  uint64_t stack_bytes = kNone;
  /// The lower of the limits on address space and on data.
  uint64_t address_bytes = kNone;
  uint64_t cpu_seconds = kNone;
  uint64_t file_bytes = kNone;
  uint64_t open_files = kNone;
  uint64_t tasks = kNone;
  uint64_t machine_memory_bytes = kNone;
};

/// The stack that a run gets, which is also the size of each thread's: its whole memory limit, where the machine
/// allows.
uint64_t stack_for(uint64_t memory_bytes, const Ceilings& ceilings);

/// What a run was promised, and how its language behaves.
struct RunNeeds {
  RunLimits limits;
  uint64_t scratch_bytes = 0;
  /// Its runtime starts threads, and reserves far more address space than it uses.
  bool has_virtual_machine = false;
  /// Its runtime reported that it was out of memory or of stack.
  bool said_out_of_memory = false;
};

/// Why the way a run ended says nothing about the program, with the remedy; empty if it does.
Message machine_fault(const Ending& ending, const RunNeeds& needs, const Ceilings& ceilings);

/// The same for a run that ended well, in case its output is wrong.
Message disk_fault(const Ending& ending, const RunNeeds& needs);

/// Each ceiling that can get in the way of an ordinary problem, with the remedy.
Messages low_ceilings(const Ceilings& ceilings);

}  // namespace umpire
