#include "sandbox/box/referred_calls.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "sandbox/box/scratch.hpp"

namespace umpire::box {
namespace {

/// The argument that holds the path of a call which changes a file's mode or times; 0 if it takes a descriptor.
uint64_t path_argument(const seccomp_data& call) {
  return call.nr == SYS_fchmod ? 0 : call.args[call.nr == SYS_fchmodat || call.nr == SYS_utimensat ? 1 : 0];
}

/// Nothing is done on the strength of this, so it does not matter that the program could change the path meanwhile.
bool names_own_file(const Cell& cell, const seccomp_notif& call) {
  const uint64_t address = path_argument(call.data);
  if (address == 0) return true;
  const Fd memory(openat(cell.proc.get(), (std::to_string(call.pid) + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> bytes{};
  if (pread(memory.get(), bytes.data(), bytes.size() - 1, static_cast<off_t>(address)) <= 0) return false;
  const std::string_view path = bytes.data();
  return path.find("../") == std::string_view::npos &&
         (!path.starts_with('/') || path.starts_with(cell.folder + "/scratch/"));
}

bool starts_process(int call) {
#ifdef SYS_fork
  if (call == SYS_fork || call == SYS_vfork) return true;
#endif
  return call == SYS_clone;
}

/// A run that can be copied is one process, alone in its group.
bool signals_itself(const seccomp_data& call, pid_t leader) {
  const auto target = static_cast<pid_t>(call.args[0]);
  return target == leader || (call.nr == SYS_kill && (target == 0 || target == -leader));
}

bool tell_listener(const Cell& cell, uint64_t request, void* content) {
  return syscall(SYS_ioctl, cell.listener.get(), request, content, 0, 0, cell.settings.passkey) >= 0;
}

}  // namespace

std::optional<seccomp_notif> take_call(const Cell& cell) {
  seccomp_notif call{};
  return tell_listener(cell, SECCOMP_IOCTL_NOTIF_RECV, &call) ? std::optional(call) : std::nullopt;
}

bool let_through(const Cell& cell, uint64_t call) {
  seccomp_notif_resp answer{call, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  return tell_listener(cell, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

bool give_descriptor(const Cell& cell, uint64_t call, int ours, uint32_t number) {
  seccomp_notif_addfd gift{call, SECCOMP_ADDFD_FLAG_SETFD, static_cast<uint32_t>(ours), number, 0};
  return tell_listener(cell, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
}

void answer_referred_call(const Cell& cell, const seccomp_notif& call, pid_t leader, CallsSeen& seen) {
  const bool is_signal = call.data.nr == SYS_kill || call.data.nr == SYS_tgkill;
  // Each call is refused unless a branch below says otherwise.
  seccomp_notif_resp answer{call.id, 0, -EPERM, 0};
  const seccomp_notif_resp carried_out{call.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  if (call.data.nr == SYS_mmap) {
    const bool only_reserves = call.data.args[2] == 0;
    seen.impossible_allocation = seen.impossible_allocation || !only_reserves;
    answer = carried_out;
  } else if (is_signal && (!cell.can_copy || signals_itself(call.data, leader))) {
    seen.signals_sent |= uint64_t{1} << call.data.args[call.data.nr == SYS_kill ? 1 : 2] % 64;
    answer = carried_out;
  } else if (starts_process(call.data.nr)) {
    seen.tried_to_fork = true;
  } else if (!is_signal && call.data.nr != SYS_prctl) {
    if (cell.settings.may_fork) make_all_executable(cell.scratch.get(), cell.settings.passkey);
    if (cell.settings.may_fork || names_own_file(cell, call)) answer.error = 0;
  }
  tell_listener(cell, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace umpire::box
