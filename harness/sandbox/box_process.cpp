#include "sandbox/box_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <boost/version.hpp>
#include <utility>
// Boost 1.74 defines this only after its first use, unless the whole library is included.
#define BOOST_POSIX_HAS_VFORK 1
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
namespace process = boost::process;
#endif

#include "sandbox/wire.hpp"
#include "support/errors.hpp"
#include "support/resources.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire {
namespace {

constexpr int kTidyingMilliseconds = 10'000;

/// A box leads a session that its programs cannot leave. If it was killed, that finds what it left.
void kill_session(pid_t leader) {
  const Fd proc = open_folder(AT_FDCWD, "/proc");
  for (const std::string& name : names_in(proc.get())) {
    const auto pid = static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10));
    if (pid <= 0 || getsid(pid) != leader) continue;
    const pid_t group = getpgid(pid);
    if (group > 1) kill(-group, SIGKILL);
  }
}

}  // namespace

BoxProcess::BoxProcess() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  socket_ = Fd(ends[0]);
  const Fd far_end(ends[1]);
  const auto hand_over_socket = [descriptor = far_end.get()](auto&) {
    setsid();  // Ctrl-C is for umpire, which then ends its boxes in good order.
    dup2(descriptor, wire::kBoxSocket);
    fcntl(wire::kBoxSocket, F_SETFD, 0);
  };
  try {
    // Not fork: Boost's would pass errors through a pipe that other threads' children inherit.
    process::child child(process::exe = box_program().string(), process::args = std::vector<std::string>{"--serve"},
                         process::posix::use_vfork, process::extend::on_exec_setup = hand_over_socket);
    pid_ = child.id();
    child.detach();
  } catch (const std::system_error& error) {
    throw JudgeError("cannot start " + box_program().string() + ": " + error.what());
  }
}

BoxProcess::~BoxProcess() {
  shutdown(socket_.get(), SHUT_RDWR);
  const Fd process(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
  pollfd exited{process.get(), POLLIN, 0};
  if (process && TEMP_FAILURE_RETRY(poll(&exited, 1, kTidyingMilliseconds)) == 0) kill(pid_, SIGKILL);
  siginfo_t how{};
  // Left unreaped for now, so that its number cannot go to another session.
  const bool ours = TEMP_FAILURE_RETRY(waitid(P_PID, static_cast<id_t>(pid_), &how, WEXITED | WNOWAIT)) == 0;
  if (ours && (how.si_code != CLD_EXITED || how.si_status != 0)) kill_session(pid_);
  waitpid(pid_, nullptr, 0);
}

}  // namespace umpire
