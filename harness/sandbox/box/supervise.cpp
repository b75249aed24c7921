#include "sandbox/box/supervise.hpp"

#include <poll.h>
#include <sys/statfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "sandbox/box/inspect.hpp"
#include "sandbox/box/referred_calls.hpp"
#include "sandbox/box/scratch.hpp"
#include "sandbox/box/spawn.hpp"
#include "support/errors.hpp"
#include "support/stopwatch.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire::box {
namespace {

constexpr int kWatchMilliseconds = 10;
constexpr size_t kMostThreads = 512;
constexpr double kLongestInterval = 0.05;
constexpr double kLongestStopSeconds = 60;

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

class Supervisor {
 public:
  Supervisor(const Cell& cell, const wire::Message& request, TreeSize placed)
      : cell_(cell),
        limits_(request.header.limits),
        has_peer_(request.header.has_peer),
        placed_(placed),
        scratch_limit_(cell.settings.scratch_bytes + placed.bytes),
        child_(cell, request) {}

  Ending wait() {
    std::array<pollfd, 3> polled = {
        {{child_.pidfd(), POLLIN, 0}, {wire::kBoxSocket, POLLIN, 0}, {cell_.listener.get(), POLLIN, 0}}};
    Stopwatch since_check;
    while (polled[0].revents == 0) {
      if (poll(polled.data(), polled.size(), kWatchMilliseconds) < 0 && errno != EINTR) checked(-1, "wait");
      if (polled[1].revents != 0 && !obey()) polled[1].fd = -1;
      if (polled[2].revents != 0) answer_referred_call(cell_, calls_);
      if (polled[0].revents == 0 && since_check.seconds() * 1000 >= kWatchMilliseconds) {
        enforce_limits(since_check.seconds());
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
      order.header.waiting_for = waiting_for(watched_);
      wire::send(wire::kBoxSocket, order.header, {}, {}, cell_.settings.passkey);
    }
    return connected;
  }

  /// Adds the last interval to the time asleep, unless the process spent it waiting for others.
  void keep_time(const Usage& usage, double seconds) {
    // A longer gap means that we did not run either: the machine was frozen, or very busy.
    seconds = std::min(seconds, kLongestInterval);
    const bool is_held = usage.is_stopped && !calls_.has_sent(SIGSTOP);
    held_seconds_ = is_held ? held_seconds_ + seconds : 0;
    if (is_held || usage.is_active) return;
    const WaitingFor waiting = waiting_for(watched_);
    if (waiting == WaitingFor::nothing || (waiting == WaitingFor::input && !has_peer_)) asleep_seconds_ += seconds;
  }

  void enforce_limits(double interval) {
    if (stopped_) return;
    const Usage usage = measure(watched_);
    ending_.peak_memory_bytes = std::max(ending_.peak_memory_bytes, usage.resident_bytes);
    ending_.cpu_seconds = usage.cpu_seconds;
    keep_time(usage, interval);
    if (usage.resident_bytes > limits_.memory_bytes) {
      ending_.killed_for = KilledFor::memory;
    } else if (usage.cpu_seconds > limits_.cpu_seconds) {
      ending_.killed_for = KilledFor::cpu;
    } else if (usage.cpu_seconds + asleep_seconds_ > limits_.wall_seconds) {
      ending_.killed_for = KilledFor::wall;
    } else if (held_seconds_ > kLongestStopSeconds) {
      ending_.killed_for = KilledFor::stopped;
    } else if (usage.threads > kMostThreads) {
      ending_.killed_for = KilledFor::threads;
    } else if (size_below(cell_.scratch.get()).bytes + usage.unlinked_bytes > scratch_limit_) {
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
    ending_.impossible_allocation = calls_.impossible_allocation;
    ending_.tried_to_fork = calls_.tried_to_fork;
    ending_.killed_from_outside =
        !stopped_ && (ending_.signal == SIGKILL || ending_.signal == SIGTERM) && !calls_.has_sent(ending_.signal);
    const TreeSize left = size_below(cell_.scratch.get());
    if (!stopped_ && (ending_.signal == SIGXFSZ || left.bytes > scratch_limit_))
      ending_.killed_for = KilledFor::scratch;
    ending_.left_files = left != placed_;
    struct statfs disk {};
    if (fstatfs(cell_.scratch.get(), &disk) == 0 && disk.f_blocks > 0)
      ending_.scratch_room_bytes = disk.f_bavail * static_cast<uint64_t>(disk.f_bsize) + left.bytes;
    return ending_;
  }

  const Cell& cell_;
  RunLimits limits_;
  bool has_peer_;
  TreeSize placed_;
  uint64_t scratch_limit_;
  Stopwatch clock_;
  Child child_;
  Watched watched_{cell_.proc.get(), child_.pid(),
                   cell_.settings.may_fork || cell_.settings.isolation == Isolation::none};
  Ending ending_;
  CallsSeen calls_;
  double asleep_seconds_ = 0;
  double held_seconds_ = 0;
  bool stopped_ = false;
};

}  // namespace

void supervise(const Cell& cell, wire::Message& request) {
  const bool has_files = request.descriptors.size() > request.header.stream_count;
  const TreeSize placed =
      has_files ? place_files(cell.scratch.get(), request.descriptors.back().get(), 0700) : TreeSize{};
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
