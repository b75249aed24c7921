#pragma once

// What the sandbox is asked and what it reports. These travel between umpire and its boxes as they are.

#include <cstdint>

namespace umpire {

enum class Isolation : uint8_t { namespaces, landlock, none };

struct RunLimits {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  /// Resident memory.
  uint64_t memory_bytes = 0;
};

/// Why we killed a process. It is recorded before the signal is sent.
enum class KilledFor : uint8_t { nothing, cpu, wall, memory, output, scratch, threads, deadlock, no_longer_needed };

struct Ending {
  KilledFor killed_for = KilledFor::nothing;
  int exit_code = 0;
  /// 0 unless a signal ended the process.
  int signal = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  uint64_t peak_memory_bytes = 0;
  /// It asked, in one piece, for more memory than the machine has.
  bool impossible_allocation = false;

  bool succeeded() const { return killed_for == KilledFor::nothing && exit_code == 0 && signal == 0; }
};

}  // namespace umpire
