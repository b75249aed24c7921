#pragma once

// What /proc tells of a running process and its descendants.

#include <sys/types.h>

#include <cstdint>

namespace umpire::box {

struct Usage {
  double cpu_seconds = 0;
  /// The longest that any one thread was ready to run and had no core.
  double starved_seconds = 0;
  uint64_t resident_bytes = 0;
  /// Files that are open but have no name, and so are in no folder.
  uint64_t unlinked_bytes = 0;
  size_t threads = 0;
};

Usage measure(int proc, pid_t pid);

/// Whether some thread is blocked reading, and none is running or in a timed sleep.
bool is_waiting_for_input(int proc, pid_t pid);

}  // namespace umpire::box
