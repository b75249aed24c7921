#pragma once

// What /proc tells of a running process and its descendants.

#include <sys/types.h>

#include "sandbox/facts.hpp"
#include "support/descriptor.hpp"

namespace umpire::box {

/// What the processes of a run have used so far, and whether any is at work.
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

/// A run's first process, and the /proc in which to look it up.
struct Watched {
  int proc;
  pid_t pid;
  /// If not, its threads need not each be asked for their children.
  bool may_fork;
};

Usage measure(const Watched& watched);

/// What some thread is blocked on, if no other is running or in a timed sleep.
WaitingFor waiting_for(const Watched& watched);

/// Closed if the process has gone, or has hidden itself.
Fd open_entry(int proc, pid_t pid, const char* name);

/// What /proc says of one process's threads and memory.
struct Status {
  uint64_t threads = 0;
  uint64_t resident_bytes = 0;
  uint64_t peak_bytes = 0;
  uint64_t page_table_bytes = 0;
};

/// From a process's open `status` entry.
Status read_status(int entry);
/// To the nanosecond, and for a hidden process too.
double cpu_seconds_of(pid_t pid);
/// Pages that it has written, and that no other process has.
uint64_t unshared_bytes(int proc, pid_t pid);
size_t thread_count(int proc, pid_t pid);
bool has_descriptor_from(int proc, pid_t pid, uint32_t number);
/// Whether an open `maps` entry lists memory that a copy could write to and its original read.
bool shares_memory(int maps, const std::string& scratch_folder);
/// Of this process; 0 if it has none.
pid_t newest_child(int proc);

}  // namespace umpire::box
