#include "sandbox/box/copies.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/box/inspect.hpp"
#include "sandbox/box/referred_calls.hpp"

namespace umpire::box {
namespace {

// Between its steps a process is hidden, and so is held to these rather than to a run's limits.
constexpr int kTickMilliseconds = 10;
constexpr int kMostTicks = 1000;
constexpr double kMostCopySeconds = 0.05;
constexpr double kMostOriginalSeconds = 0.5;
constexpr uint64_t kMostGrowthBytes = 4 << 20;

bool is_prctl(const seccomp_notif& call, uint64_t option, uint64_t value) {
  return call.data.nr == SYS_prctl && call.data.args[0] == option && call.data.args[1] == value;
}

bool asks_for_copy(const seccomp_notif& call) {
  constexpr uint64_t kOptional = CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID;
  return call.data.nr == SYS_clone && (call.data.args[0] & ~kOptional) == (CLONE_PARENT | SIGCHLD);
}

/// A copy is in its original's group until it has arrived.
bool has_lost_member(pid_t group) {
  siginfo_t ended{};
  return waitid(P_PGID, static_cast<id_t>(group), &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0;
}

}  // namespace

bool asks_to_pause(const seccomp_notif& call) { return is_prctl(call, PR_SET_DUMPABLE, 0); }

Copies::~Copies() {
  while (!paused_.empty()) forget(paused_.begin()->first);
}

Pause Copies::pause(pid_t pid, uint64_t call, uint32_t stream_count, Progress progress) {
  if (const PauseObstacle obstacle = obstacle_in(pid, stream_count); obstacle != PauseObstacle::none)
    return {.obstacle = obstacle};
  Paused paused{open_entry(cell_.proc.get(), pid, "status")};
  const Status status = read_status(paused.status.get());
  const uint64_t own_bytes = unshared_bytes(cell_.proc.get(), pid) + status.page_table_bytes;
  progress.cpu_seconds += cpu_seconds_of(pid);
  progress.peak_memory_bytes = std::max(progress.peak_memory_bytes, status.peak_bytes);
  paused.progress = progress;
  paused.most_resident_bytes = status.resident_bytes + kMostGrowthBytes;
  if (!let_through(cell_, call) || !await_hold(pid, paused, nullptr)) return {.obstacle = PauseObstacle::other};
  paused_.emplace(pid, std::move(paused));
  return {pid, own_bytes};
}

std::optional<Arrival> Copies::copy(pid_t paused, uint32_t stream_count) {
  const auto found = paused_.find(paused);
  if (found == paused_.end()) return {};
  Arrival arrival{.progress = found->second.progress};
  if (let_through(cell_, found->second.held_call) && await_hold(paused, found->second, &arrival) &&
      obstacle_in(arrival.pid, stream_count) == PauseObstacle::none &&
      syscall(SYS_setpgid, arrival.pid, arrival.pid, 0, 0, 0, cell_.settings.passkey) == 0)
    return arrival;
  forget(paused);
  return {};
}

void Copies::forget(pid_t paused) {
  if (paused_.erase(paused) == 0) return;
  syscall(SYS_kill, -paused, SIGKILL, 0, 0, 0, cell_.settings.passkey);
  while (waitpid(-paused, nullptr, __WALL) > 0) {
  }
}

/// Waits until the process is held in its call for a copy, and with `arrival` for the last copy's call too.
bool Copies::await_hold(pid_t pid, Paused& paused, Arrival* arrival) const {
  const double cpu_before = cpu_seconds_of(pid);
  const auto is_within_bounds = [&] {
    const Status status = read_status(paused.status.get());
    return status.threads == 1 && status.resident_bytes <= paused.most_resident_bytes &&
           cpu_seconds_of(pid) - cpu_before <= kMostOriginalSeconds;
  };
  bool is_held = false;
  for (int ticks = 0; !is_held || (arrival != nullptr && arrival->pid == 0);) {
    pollfd listener{cell_.listener.get(), POLLIN, 0};
    if (poll(&listener, 1, kTickMilliseconds) <= 0) {
      const pid_t newest = newest_child(cell_.proc.get());
      const bool copy_is_busy = getpgid(newest) == pid && newest != pid && cpu_seconds_of(newest) > kMostCopySeconds;
      if (++ticks > kMostTicks || copy_is_busy || has_lost_member(pid) || (!is_held && !is_within_bounds()))
        return false;
      continue;
    }
    const std::optional<seccomp_notif> call = take_call(cell_);
    if (!call) continue;
    const auto caller = static_cast<pid_t>(call->pid);
    if (caller == pid && asks_for_copy(*call)) {
      paused.held_call = call->id;
      is_held = true;
    } else if (caller != pid && arrival != nullptr && arrival->pid == 0 && is_prctl(*call, PR_SET_PDEATHSIG, SIGKILL)) {
      arrival->pid = caller;
      arrival->call = call->id;
    } else {
      return false;
    }
  }
  // It could have made itself visible again.
  return is_within_bounds() && !open_entry(cell_.proc.get(), pid, "maps");
}

/// Anything through which a copy could reach its original, or which a copy would lack.
PauseObstacle Copies::obstacle_in(pid_t pid, uint32_t stream_count) const {
  const int proc = cell_.proc.get();
  const Fd maps = open_entry(proc, pid, "maps");
  if (!maps) return PauseObstacle::other;
  if (thread_count(proc, pid) != 1) return PauseObstacle::threads;
  if (char first = 0; read(open_entry(proc, pid, "timers").get(), &first, 1) > 0) return PauseObstacle::other;
  if (has_descriptor_from(proc, pid, stream_count)) return PauseObstacle::files;
  return shares_memory(maps.get(), cell_.folder + "/scratch/") ? PauseObstacle::shared_memory : PauseObstacle::none;
}

}  // namespace umpire::box
