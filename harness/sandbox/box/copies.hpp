#pragma once

// Paused processes, of which the box has a copy made for each run that starts from one.
//
// The process may be a contestant's, so nothing rests on its good will. It takes these steps, and the filter refers
// each to the box:
//
//   prctl(PR_SET_DUMPABLE, 0)     It asks to pause. From now on no relative can open its memory or its descriptors.
//   clone(CLONE_PARENT)           The box holds this call, which no signal interrupts, until it wants a copy. The
//                                 process then makes the same call again.
//   prctl(PR_SET_PDEATHSIG, 9)    The copy, having made itself visible, asks for its streams.
//
// A copy gets its streams only once the original is held again, and only if the two can share nothing.

#include <linux/seccomp.h>

#include <map>
#include <optional>

#include "sandbox/box/cell.hpp"

namespace umpire::box {

/// What a run had used when it was paused. Each of its copies goes on from there.
struct Progress {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  double asleep_seconds = 0;
  uint64_t peak_memory_bytes = 0;
  bool impossible_allocation = false;
  bool tried_to_fork = false;
};

/// A new copy, which leads a process group and is held in a call until it has its streams.
struct Arrival {
  pid_t pid = 0;
  uint64_t call = 0;
  Progress progress;
};

bool asks_to_pause(const seccomp_notif& call);

/// The paused processes that a box holds, and the copies that it makes of them.
class Copies {
 public:
  explicit Copies(const Cell& cell) : cell_(cell) {}
  Copies(const Copies&) = delete;
  ~Copies();

  /// Answers a process's request to pause. The process is no longer the caller's if a copy is named in the result.
  Pause pause(pid_t pid, uint64_t call, uint32_t stream_count, Progress progress);
  /// Nothing if the paused process has gone or has broken the rules. It is then forgotten.
  std::optional<Arrival> copy(pid_t paused, uint32_t stream_count);
  void forget(pid_t paused);

 private:
  struct Paused {
    /// Opened while it could still be.
    Fd status;
    uint64_t held_call = 0;
    uint64_t most_resident_bytes = 0;
    Progress progress;
  };

  bool await_hold(pid_t pid, Paused& paused, Arrival* arrival) const;
  PauseObstacle obstacle_in(pid_t pid, uint32_t stream_count) const;

  const Cell& cell_;
  std::map<pid_t, Paused> paused_;
};

}  // namespace umpire::box
