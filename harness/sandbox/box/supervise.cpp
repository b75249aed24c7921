#include "sandbox/box/supervise.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "sandbox/box/inspect.hpp"
#include "sandbox/box/scratch.hpp"
#include "sandbox/box/spawn.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire::box {
namespace {

constexpr int kWatchMilliseconds = 10;
constexpr size_t kMostThreads = 512;
/// Time spent waiting for a core is not held against a program, up to this many wall limits in all.
constexpr double kLongestWallStretch = 5;

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

class Supervisor {
 public:
  Supervisor(const Cell& cell, const wire::Message& request, uint64_t placed_bytes)
      : cell_(cell),
        limits_(request.header.limits),
        scratch_limit_(cell.settings.scratch_bytes + placed_bytes),
        child_(cell, request) {}

  Ending wait() {
    std::array<pollfd, 3> watched = {
        {{child_.pidfd(), POLLIN, 0}, {wire::kBoxSocket, POLLIN, 0}, {cell_.listener.get(), POLLIN, 0}}};
    Stopwatch since_check;
    while (watched[0].revents == 0) {
      if (poll(watched.data(), watched.size(), kWatchMilliseconds) < 0 && errno != EINTR) checked(-1, "wait");
      if (watched[1].revents != 0 && !obey()) watched[1].fd = -1;
      if (watched[2].revents != 0) answer_referred_call();
      if (watched[0].revents == 0 && since_check.seconds() * 1000 >= kWatchMilliseconds) {
        enforce_limits();
        since_check.restart();
      }
    }
    return finish();
  }

 private:
  /// False once umpire has gone.
  bool obey() {
    wire::Message order;
    const bool connected = wire::receive(wire::kBoxSocket, order, cell_.settings.passkey);
    if (!connected || order.header.kind == wire::Kind::kill) {
      child_.kill();
      stopped_ = true;
    } else {
      order.header.kind = wire::Kind::probed;
      order.header.waiting_for_input = is_waiting_for_input(cell_.proc.get(), child_.pid());
      wire::send(wire::kBoxSocket, order.header, {}, {}, cell_.settings.passkey);
    }
    return connected;
  }

  void answer_referred_call() {
    const uint64_t passkey = cell_.settings.passkey;
    seccomp_notif call{};
    if (syscall(SYS_ioctl, cell_.listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call, 0, 0, passkey) != 0) return;
    seccomp_notif_resp answer{call.id, 0, 0, 0};
    if (call.data.nr == SYS_mmap) {
      const bool only_reserves = call.data.args[2] == 0;
      ending_.impossible_allocation = ending_.impossible_allocation || !only_reserves;
      answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else {
      make_all_executable(cell_.scratch.get(), passkey);
    }
    syscall(SYS_ioctl, cell_.listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer, 0, 0, passkey);
  }

  void enforce_limits() {
    if (stopped_) return;
    const Usage usage = measure(cell_.proc.get(), child_.pid());
    ending_.peak_memory_bytes = std::max(ending_.peak_memory_bytes, usage.resident_bytes);
    ending_.cpu_seconds = usage.cpu_seconds;
    const double allowed_wall =
        std::min(limits_.wall_seconds + usage.starved_seconds, limits_.wall_seconds * kLongestWallStretch);
    if (usage.resident_bytes > limits_.memory_bytes) {
      ending_.killed_for = KilledFor::memory;
    } else if (usage.cpu_seconds > limits_.cpu_seconds) {
      ending_.killed_for = KilledFor::cpu;
    } else if (clock_.seconds() > allowed_wall) {
      ending_.killed_for = KilledFor::wall;
    } else if (usage.threads > kMostThreads) {
      ending_.killed_for = KilledFor::threads;
    } else if (bytes_below(cell_.scratch.get()) + usage.unlinked_bytes > scratch_limit_) {
      ending_.killed_for = KilledFor::scratch;
    } else {
      return;
    }
    stopped_ = true;
    child_.kill();
  }

  Ending finish() {
    ending_.wall_seconds = clock_.seconds();
    rusage usage{};
    const int status = child_.reap(usage);
    ending_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    ending_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending_.cpu_seconds = std::max(ending_.cpu_seconds, seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime));
    ending_.peak_memory_bytes = std::max(ending_.peak_memory_bytes, static_cast<uint64_t>(usage.ru_maxrss) * 1024);
    if (!stopped_ && (ending_.signal == SIGXFSZ || bytes_below(cell_.scratch.get()) > scratch_limit_))
      ending_.killed_for = KilledFor::scratch;
    return ending_;
  }

  const Cell& cell_;
  RunLimits limits_;
  uint64_t scratch_limit_;
  Stopwatch clock_;
  Child child_;
  Ending ending_;
  bool stopped_ = false;
};

}  // namespace

void supervise(const Cell& cell, wire::Message& request) {
  const bool has_files = request.descriptors.size() > request.header.stream_count;
  const uint64_t placed = has_files ? place_files(cell.scratch.get(), request.descriptors.back().get(), 0700) : 0;
  Supervisor supervisor(cell, request, placed);
  request.descriptors.clear();

  wire::Header reply;
  reply.kind = wire::Kind::ended;
  reply.ending = supervisor.wait();
  const std::string& wanted = request.strings.at(0);
  const bool collect = !wanted.empty() && reply.ending.killed_for == KilledFor::nothing;
  const Fd collected =
      collect ? collect_files(open_folder(cell.scratch.get(), wanted.c_str()).get(), cell.settings.passkey) : Fd();
  wire::send(wire::kBoxSocket, reply, {}, collected ? std::vector{collected.get()} : std::vector<int>{},
             cell.settings.passkey);
  if (!remove_contents(cell.scratch.get())) checked(-1, "empty the scratch folder");
}

}  // namespace umpire::box
