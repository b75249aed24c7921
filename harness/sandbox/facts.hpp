#pragma once

// What the sandbox is asked and what it reports. These travel between umpire and its boxes as they are.

#include <cstdint>

namespace umpire {

/// The way in which programs are confined, the strongest first.
enum class Isolation : uint8_t { namespaces, landlock, none };

/// The sockets that a program may make. With none of them can it reach anything.
enum class Sockets : uint8_t {
  none,
  pairs,
  /// A Unix socket on which it waits for umpire.
  listening,
};

constexpr uint64_t kMostOpenFiles = 256;
/// How many tasks the user may have, beyond those on the machine when a box was set up.
constexpr uint64_t kSpareTasks = 4096;

/// A run is killed once it passes any of these.
struct RunLimits {
  double cpu_seconds = 0;
  /// Time spent computing or asleep. Waiting for a core, for umpire or for the other side of a dialogue is free.
  double wall_seconds = 0;
  /// Resident memory.
  uint64_t memory_bytes = 0;
};

/// Why we killed a process. It is recorded before the signal is sent.
enum class KilledFor : uint8_t {
  nothing,
  cpu,
  wall,
  memory,
  output,
  scratch,
  threads,
  deadlock,
  no_longer_needed,
  /// Something else stopped it, and did not let it go on.
  stopped,
};

/// What a process that can do nothing by itself needs from us.
enum class WaitingFor : uint8_t { nothing, input, room_for_output };

/// How a run ended, and what it used. It has facts, and no verdict.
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
  /// The signal that ended it came from neither us nor itself.
  bool killed_from_outside = false;
  /// It tried to start a process, and was refused.
  bool tried_to_fork = false;
  /// Its scratch folder does not hold what was put there.
  bool left_files = false;
  /// How much the disk could have taken in its scratch folder.
  uint64_t scratch_room_bytes = UINT64_MAX;
  /// The part of its time that it used before it was copied, and that other runs therefore have in common with it.
  double inherited_seconds = 0;

  bool succeeded() const { return killed_for == KilledFor::nothing && exit_code == 0 && signal == 0; }
};

/// Why a process cannot be copied.
enum class PauseObstacle : uint8_t { none, threads, files, shared_memory, other };

/// How a run stands to the paused processes of its box.
struct Pause {
  /// Not 0 if the run has paused rather than ended. Later runs can start from it by this number.
  int id = 0;
  /// The memory that it does not have in common with the process that it was copied from.
  uint64_t own_bytes = 0;
  /// Why it was killed when it asked to pause.
  PauseObstacle obstacle = PauseObstacle::none;
  /// The run did not start, since what it was to start from has gone.
  bool origin_was_lost = false;
};

}  // namespace umpire
