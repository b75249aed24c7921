#include "sandbox/filter.hpp"

#include <fcntl.h>
#include <linux/sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>

#include <csignal>

#include "support/descriptor.hpp"
#include "support/errors.hpp"
#include "support/once.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

// Which files these reach is for the mount namespace or Landlock to say, and which processes a signal
// reaches for the PID namespace, Landlock's scope, or box/signal_filter.
constexpr std::string_view kAlwaysAllowed = R"(
  read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup dup2 dup3
  pipe pipe2 sendfile splice copy_file_range fsync fdatasync ftruncate fadvise64 readahead creat
  stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getdents getdents64 getcwd chdir fchdir unlink unlinkat rmdir rename renameat renameat2 symlink symlinkat
  brk munmap mremap mprotect madvise msync mincore membarrier get_mempolicy pkey_alloc pkey_free pkey_mprotect
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack signalfd4
  pause alarm setitimer getitimer restart_syscall
  timer_create timer_settime timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime
  futex set_robust_list set_tid_address rseq arch_prctl sched_yield getcpu
  sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority
  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2
  nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage sysinfo uname getrandom
  getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
  getrlimit setrlimit execve exit exit_group wait4 waitid getsockname getsockopt
  landlock_restrict_self)";

constexpr std::string_view kOnlyForTheBox = "sendmsg recvmsg setpgid ioctl seccomp memfd_create landlock_add_rule";
constexpr std::string_view kRefused = "connect ptrace setsid truncate chown fchown lchown fchownat mount unshare";

constexpr uint64_t kNewNamespaces =
    CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

scmp_arg_cmp is(unsigned argument, uint64_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp has_bits(unsigned argument, uint64_t mask, uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}
scmp_arg_cmp int_is(unsigned argument, uint64_t value) { return has_bits(argument, UINT32_MAX, value); }

class FilterBuilder {
 public:
  // ENOSYS makes libraries fall back from calls that we cannot inspect, such as clone3 and openat2.
  FilterBuilder() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
    if (!context_) throw JudgeError("cannot start a seccomp filter");
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
  }

  void rule(uint32_t action, std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string& call : words_of(calls)) {
      const int number = seccomp_syscall_resolve_name(call.c_str());
      if (number < 0) continue;  // This architecture has no such call.
      const auto count = static_cast<unsigned>(conditions.size());
      if (seccomp_rule_add_array(context_.get(), action, number, count, conditions.begin()) != 0) {
        throw JudgeError("cannot make the seccomp rule for " + call);
      }
    }
  }

  void allow(std::string_view calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    rule(SCMP_ACT_ALLOW, calls, conditions);
  }

  std::string program() const {
    const Fd file = memory_file();
    if (seccomp_export_bpf(context_.get(), file.get()) != 0) throw JudgeError("cannot compile the seccomp filter");
    return read_whole(file.get());
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

void allow_files(FilterBuilder& filter) {
  // Landlock before ABI 3 would let O_RDONLY | O_TRUNC empty a file that may only be read.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.allow(call, {has_bits(flags, O_TRUNC, 0)});
    for (const uint64_t mode : {O_WRONLY, O_RDWR}) filter.allow(call, {has_bits(flags, O_ACCMODE, mode)});
  }
  // The box must be able to enter, and so to empty, every folder.
  filter.allow("mkdir", {has_bits(1, 0700, 0700)});
  filter.allow("mkdirat", {has_bits(2, 0700, 0700)});
  // Libraries take this error for a file system that has none, and go on.
  filter.rule(SCMP_ACT_ERRNO(EOPNOTSUPP), "listxattr llistxattr flistxattr");
  filter.allow("umask", {has_bits(0, 0700, 0)});
  // Not F_SETOWN, leases or locks, which reach other processes.
  for (const uint64_t command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ}) {
    filter.allow("fcntl", {int_is(1, command)});
  }
  for (const uint64_t request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    filter.allow("ioctl", {int_is(1, request)});
}

/// The box hears of a request that is bound to fail, so that the crash which follows counts as memory.
void allow_memory(FilterBuilder& filter) {
  struct sysinfo machine {};
  checked(sysinfo(&machine), "measure the machine's memory");
  const uint64_t everything = (machine.totalram + machine.totalswap) * machine.mem_unit;
  filter.allow("mmap", {{1, SCMP_CMP_LT, everything, 0}});
  filter.rule(SCMP_ACT_NOTIFY, "mmap", {{1, SCMP_CMP_GE, everything, 0}});
}

/// The box hears when a program sends a signal that could as well have come from outside, to tell whose it was.
void allow_signals(FilterBuilder& filter) {
  static_assert(SIGKILL == 9 && SIGTERM == 15 && SIGSTOP == 19);
  for (const auto& [call, signal] : {std::pair{"kill", 1U}, {"tgkill", 2U}}) {
    filter.allow(call, {has_bits(signal, 1, 0)});
    filter.allow(call, {{signal, SCMP_CMP_LT, SIGKILL, 0}});
    filter.allow(call, {{signal, SCMP_CMP_GT, SIGSTOP, 0}});
    for (const uint64_t number : {11, 13, 17}) filter.allow(call, {is(signal, number)});
    for (const uint64_t number : {SIGKILL, SIGTERM, SIGSTOP})
      filter.rule(SCMP_ACT_NOTIFY, call, {is(signal, number), {5, SCMP_CMP_NE, filter_passkey(), 0}});
  }
  filter.allow("kill", {is(5, filter_passkey())});
}

/// Copies of one process are in one Landlock domain and PID namespace, so only the box can keep their signals apart.
void allow_copies(FilterBuilder& filter) {
  const scmp_arg_cmp from_program{5, SCMP_CMP_NE, filter_passkey(), 0};
  filter.rule(SCMP_ACT_NOTIFY, "kill tgkill", {from_program});
  filter.allow("kill pidfd_open prlimit64", {is(5, filter_passkey())});
  filter.allow("prctl", {int_is(0, PR_GET_TID_ADDRESS)});
  filter.allow("prctl", {int_is(0, PR_SET_DUMPABLE), is(1, 1)});
  filter.rule(SCMP_ACT_NOTIFY, "prctl", {int_is(0, PR_SET_DUMPABLE), is(1, 0)});
  filter.rule(SCMP_ACT_NOTIFY, "prctl", {int_is(0, PR_SET_PDEATHSIG), from_program});
}

void allow_processes(FilterBuilder& filter, bool may_fork) {
  filter.allow("prlimit64", {int_is(0, 0)});
  // These could be aimed at other processes, and Mono aborts if they fail, so they do nothing.
  filter.rule(SCMP_ACT_ERRNO(0), "sched_setscheduler sched_setparam");
  for (const uint64_t option : {PR_SET_NAME, PR_GET_NAME}) filter.allow("prctl", {int_is(0, option)});
  filter.allow("prctl", {int_is(0, PR_SET_PDEATHSIG), is(5, filter_passkey())});
  if (may_fork) {
    filter.allow("fork vfork");
    filter.allow("clone", {has_bits(0, kNewNamespaces | CLONE_PARENT, 0)});
    // Landlock does not govern chmod, yet linkers and build scripts need it: the box stands in.
    filter.rule(SCMP_ACT_NOTIFY, "chmod fchmod");
    filter.rule(SCMP_ACT_NOTIFY, "fchmodat", {{5, SCMP_CMP_NE, filter_passkey(), 0}});
    filter.allow("fchmodat", {is(5, filter_passkey())});
    // A lock could hold up a process outside, and Go's builder gives up without one, so it does nothing either.
    filter.rule(SCMP_ACT_ERRNO(0), "utimensat flock");
    filter.rule(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");  // Linkers then write the file in the usual way.
  } else {
    filter.allow("clone", {has_bits(0, kNewNamespaces | CLONE_THREAD, CLONE_THREAD)});
    filter.allow("clone", {is(4, filter_passkey())});
    // The box refuses these, and notes that they were tried. Its own clone asks for a pidfd.
    filter.rule(SCMP_ACT_NOTIFY, "fork vfork");
    filter.rule(SCMP_ACT_NOTIFY, "clone", {has_bits(0, CLONE_THREAD | CLONE_PIDFD, 0)});
    // Copying a file ends with these. They change nothing, and succeed on the program's own files.
    filter.rule(SCMP_ACT_NOTIFY, "chmod fchmod fchmodat utimensat");
  }
}

void allow_sockets(FilterBuilder& filter, Sockets sockets) {
  // A stream that is connected, or that only listens, cannot be aimed anywhere else.
  const std::initializer_list<scmp_arg_cmp> is_local_stream = {int_is(0, AF_UNIX), has_bits(1, 0xF, SOCK_STREAM)};
  if (sockets != Sockets::none) filter.allow("sendto recvfrom shutdown");
  if (sockets == Sockets::pairs) filter.allow("socketpair", is_local_stream);
  if (sockets != Sockets::listening) return filter.rule(SCMP_ACT_ERRNO(EPERM), "socket bind");
  filter.allow("socket", is_local_stream);
  filter.allow("bind listen accept accept4 setsockopt getpeername");
}

std::string build_filter(bool may_fork, Sockets sockets, bool can_copy) {
  FilterBuilder filter;
  filter.allow(kAlwaysAllowed);
  filter.allow(kOnlyForTheBox, {is(5, filter_passkey())});
  filter.rule(SCMP_ACT_ERRNO(EPERM), kRefused);
  allow_files(filter);
  allow_memory(filter);
  can_copy ? allow_copies(filter) : allow_signals(filter);
  allow_processes(filter, may_fork);
  allow_sockets(filter, sockets);
  // A database locks its own files, and gives up if it cannot. A real lock could hold up a process outside.
  if (may_fork || sockets == Sockets::listening) filter.rule(SCMP_ACT_ERRNO(0), "fcntl", {int_is(1, F_SETLK)});
  return filter.program();
}

}  // namespace

const std::string& seccomp_filter(bool may_fork, Sockets sockets, bool can_copy) {
  static OncePerKey<std::string> filters;
  static std::mutex library_mutex;  // libseccomp keeps global state.
  return filters.get({may_fork ? 'f' : '-', static_cast<char>(sockets), can_copy ? 'c' : '-'}, [&] {
    const std::lock_guard lock(library_mutex);
    return build_filter(may_fork, sockets, can_copy);
  });
}

uint64_t filter_passkey() {
  static const uint64_t passkey = unpredictable_number();
  return passkey;
}

}  // namespace umpire
