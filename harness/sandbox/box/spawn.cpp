#include "sandbox/box/spawn.hpp"

#include <linux/sched.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "sandbox/box/landlock.hpp"
#include "sandbox/box/referred_calls.hpp"
#include "sandbox/box/signal_filter.hpp"
#include "support/errors.hpp"

namespace umpire::box {
namespace {

/// Shared with the child, which runs in our memory until it execs.
struct Start {
  const Cell& cell;
  const wire::Message& request;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

/// A limit that is already lower stays as it is.
void limit(__rlimit_resource resource, rlim_t value) {
  const rlimit both{value, value};
  setrlimit(resource, &both);
}

/// A backstop: the box watches more finely. A paused process spends its time on making copies, so it gets none.
rlim_t most_cpu_seconds(const wire::Header& request) {
  return request.may_pause ? RLIM_INFINITY : static_cast<rlim_t>(request.limits.cpu_seconds) + 3;
}

/// Returns only on failure, with the step that failed.
const char* confine_and_exec(const Start& start) {
  const uint64_t passkey = start.cell.settings.passkey;
  const wire::Header& header = start.request.header;
  if (syscall(SYS_setpgid, 0, 0, 0, 0, 0, passkey) != 0) return "make a process group for";
  if (syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0, passkey) != 0) return "tie to the box";
  for (uint32_t i = 0; i < header.stream_count; ++i) {
    if (dup2(start.request.descriptors[i].get(), static_cast<int>(i)) < 0) return "connect the streams of";
  }
  limit(RLIMIT_CPU, most_cpu_seconds(header));
  limit(RLIMIT_FSIZE, start.cell.settings.scratch_bytes);
  limit(RLIMIT_NOFILE, kMostOpenFiles);
  // Not unlimited, for which glibc gives threads 2 MiB. The hard limit stays, since programs raise this one by habit.
  const rlimit stack{header.stack_bytes, start.cell.most_stack_bytes};
  setrlimit(RLIMIT_STACK, &stack);
  const bool needs_map_rule = start.cell.ruleset && start.cell.settings.reads_memory_map;
  if (needs_map_rule && !allow_own_memory_map(start.cell.ruleset.get(), passkey)) return "show its memory map to";
  if (start.cell.ruleset && syscall(SYS_landlock_restrict_self, start.cell.ruleset.get(), 0) != 0)
    return "apply Landlock to";
  if (start.cell.needs_signal_filter && !confine_signals(passkey)) return "confine the signals of";
  execve(start.arguments[0], start.arguments.data(), start.environment.data());
  return "start";
}

int child_main(void* shared) {
  auto& start = *static_cast<Start*>(shared);
  start.failed_step = confine_and_exec(start);
  start.error = errno;
  _exit(127);
}

}  // namespace

Child::Child(const Cell& cell, const wire::Message& request, const std::optional<Arrival>& arrival)
    : passkey_(cell.settings.passkey) {
  arrival ? adopt(cell, request, *arrival) : start(cell, request);
}

void Child::adopt(const Cell& cell, const wire::Message& request, const Arrival& arrival) {
  pid_ = arrival.pid;
  pidfd_ = Fd(static_cast<int>(checked(syscall(SYS_pidfd_open, pid_, 0, 0, 0, 0, passkey_), "watch a process")));
  const rlimit cpu{most_cpu_seconds(request.header), most_cpu_seconds(request.header)};
  syscall(SYS_prlimit64, pid_, RLIMIT_CPU, &cpu, nullptr, 0, passkey_);
  bool is_connected = true;
  for (uint32_t i = 0; i < request.header.stream_count && is_connected; ++i)
    is_connected = give_descriptor(cell, arrival.call, request.descriptors[i].get(), i);
  // Its end then counts as a kill from outside, which is never the program's fault.
  if (!is_connected || !let_through(cell, arrival.call)) kill();
}

void Child::start(const Cell& cell, const wire::Message& request) {
  Start start{cell, request, {}, {}};
  for (size_t i = 1; i < request.strings.size(); ++i) {
    (i <= request.header.argument_count ? start.arguments : start.environment)
        .push_back(const_cast<char*>(request.strings[i].c_str()));
  }
  std::string home = "HOME=" + cell.folder + "/scratch";
  std::string temporary = "TMPDIR=" + cell.folder + "/scratch";
  // A script has no headers to look it up in.
  std::string clone_call = "UMPIRE_CLONE=" + std::to_string(SYS_clone);
  if (request.header.may_pause) start.environment.push_back(clone_call.data());
  start.environment.insert(start.environment.end(), {home.data(), temporary.data(), nullptr});
  start.arguments.push_back(nullptr);

  alignas(16) std::array<char, 16384> stack;
  int pidfd = -1;
  // The last two arguments are unused with these flags; which of them the filter sees depends on the architecture.
  pid_ = checked(clone(child_main, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &start,
                       &pidfd, passkey_, passkey_),
                 "start a process");
  pidfd_ = Fd(pidfd);
  if (start.failed_step != nullptr) {
    rusage ignored{};
    reap(ignored);
    throw JudgeError(std::string("cannot ") + start.failed_step + " " + start.arguments[0] + ": " +
                     error_text(start.error));
  }
}

Child::~Child() {
  rusage ignored{};
  if (pid_ > 0) reap(ignored);
}

void Child::kill() const {
  // Without isolation it can leave its group.
  for (const pid_t target : {-pid_, pid_}) syscall(SYS_kill, target, SIGKILL, 0, 0, 0, passkey_);
}

int Child::reap(rusage& usage) {
  kill();
  int status = 0;
  wait4(pid_, &status, 0, &usage);
  while (waitpid(-pid_, nullptr, __WALL) > 0) {
  }
  pid_ = -1;
  return status;
}

}  // namespace umpire::box
