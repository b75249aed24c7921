#pragma once

// What /proc tells of a running process and its descendants.

#include <sys/types.h>

#include "sandbox/facts.hpp"

namespace umpire::box {

struct Usage {
  double cpu_seconds = 0;
  /// Some thread is on a core, waits for one, or waits for the disk.
  bool is_active = false;
  bool is_stopped = false;
  uint64_t resident_bytes = 0;
  /// Files that are open but have no name, and so are in no folder.
  uint64_t unlinked_bytes = 0;
  size_t threads = 0;
};

struct Watched {
  int proc;
  pid_t pid;
  /// If not, its threads need not each be asked for their children.
  bool may_fork;
};

Usage measure(const Watched& watched);

/// What some thread is blocked on, if no other is running or in a timed sleep.
WaitingFor waiting_for(const Watched& watched);

}  // namespace umpire::box
