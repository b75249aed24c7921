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

constexpr size_t kMostThreads = 512;
constexpr double kLongestInterval = 0.05;
constexpr double kLongestStopSeconds = 60;

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

void empty_scratch(const Cell& cell) {
  if (!remove_contents(cell.scratch.get())) checked(-1, "empty the scratch folder");
}

class Supervisor {
 public:
  Supervisor(const Cell& cell, Copies& copies, std::deque<wire::Message>& waiting, const wire::Message& request,
             TreeSize placed, const std::optional<Arrival>& arrival)
      : cell_(cell),
        copies_(copies),
        waiting_(waiting),
        request_(request.header),
        before_(arrival ? arrival->progress : Progress{}),
        placed_(placed),
        scratch_limit_(cell.settings.scratch_bytes + placed.bytes),
        child_(cell, request, arrival) {}

  const Pause& pause() const { return pause_; }

  Ending wait() {
    // Most runs are over before the first check, and hearing of the next one would only take their core.
    std::array<pollfd, 3> polled = {{{child_.pidfd(), POLLIN, 0},
                                     {request_.has_peer ? wire::kBoxSocket : -1, POLLIN, 0},
                                     {cell_.listener.get(), POLLIN, 0}}};
    Stopwatch since_check;
    while (polled[0].revents == 0) {
      if (poll(polled.data(), polled.size(), request_.watch_milliseconds) < 0 && errno != EINTR) checked(-1, "wait");
      if (polled[1].revents != 0 && !obey()) polled[1].fd = -1;
      if (polled[2].revents != 0) answer_call();
      if (pause_.id != 0) return {.killed_for = KilledFor::no_longer_needed};
      if (polled[0].revents == 0 && since_check.seconds() * 1000 >= request_.watch_milliseconds) {
        enforce_limits(since_check.seconds());
        since_check.restart();
        if (!stopped_) polled[1].fd = wire::kBoxSocket;
      }
    }
    return finish();
  }

 private:
  /// False once umpire has gone.
  bool obey() {
    wire::Message order;
    const bool connected = wire::receive(wire::kBoxSocket, order, cell_.settings.passkey);
    if (!connected) waiting_.clear();
    if (!connected || order.header.kind == wire::Kind::kill) {
      if (!connected || order.header.run_number == request_.run_number) stop();
    } else if (order.header.kind != wire::Kind::probe) {
      waiting_.push_back(std::move(order));
    } else if (order.header.run_number == request_.run_number) {
      order.header.kind = wire::Kind::probed;
      order.header.waiting_for = waiting_for(watched_);
      wire::send(wire::kBoxSocket, order.header, {}, {}, cell_.settings.passkey);
    }
    return connected;
  }

  void stop() {
    stopped_ = true;
    child_.kill();
  }

  void answer_call() {
    const std::optional<seccomp_notif> call = take_call(cell_);
    if (!call) return;
    if (!request_.may_pause || !asks_to_pause(*call)) return answer_referred_call(cell_, *call, child_.pid(), calls_);
    Progress progress = before_;
    progress.wall_seconds += clock_.seconds();
    progress.asleep_seconds = asleep_seconds_;
    progress.impossible_allocation = calls_.impossible_allocation;
    progress.tried_to_fork = calls_.tried_to_fork;
    pause_ = size_below(cell_.scratch.get()) == placed_
                 ? copies_.pause(child_.pid(), call->id, request_.stream_count, progress)
                 : Pause{.obstacle = PauseObstacle::files};
    pause_.id != 0 ? child_.release() : stop();
  }

  /// Adds the last interval to the time asleep, unless the process spent it waiting for others.
  void keep_time(const Usage& usage, double seconds) {
    // A longer gap means that we did not run either: the machine was frozen, or very busy.
    seconds = std::min(seconds, kLongestInterval);
    const bool is_held = usage.is_stopped && !calls_.has_sent(SIGSTOP);
    held_seconds_ = is_held ? held_seconds_ + seconds : 0;
    if (is_held || usage.is_active) return;
    const WaitingFor waiting = waiting_for(watched_);
    if (waiting == WaitingFor::nothing || (waiting == WaitingFor::input && !request_.has_peer))
      asleep_seconds_ += seconds;
  }

  void enforce_limits(double interval) {
    if (stopped_) return;
    Usage usage = measure(watched_);
    usage.cpu_seconds += before_.cpu_seconds;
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
    stop();
  }

  Ending finish() {
    ending_.wall_seconds = before_.wall_seconds + clock_.seconds();
    rusage usage{};
    const int status = child_.reap(usage);
    ending_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    ending_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending_.cpu_seconds =
        std::max(ending_.cpu_seconds, before_.cpu_seconds + seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime));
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
  Copies& copies_;
  std::deque<wire::Message>& waiting_;
  const wire::Header& request_;
  const RunLimits& limits_ = request_.limits;
  /// What it used before it was copied.
  Progress before_;
  TreeSize placed_;
  uint64_t scratch_limit_;
  Stopwatch clock_;
  Child child_;
  Watched watched_{cell_.proc.get(), child_.pid(),
                   cell_.settings.may_fork || cell_.settings.isolation == Isolation::none};
  Ending ending_{.peak_memory_bytes = before_.peak_memory_bytes, .inherited_seconds = before_.cpu_seconds};
  Pause pause_;
  CallsSeen calls_{before_.impossible_allocation, before_.tried_to_fork};
  double asleep_seconds_ = before_.asleep_seconds;
  double held_seconds_ = 0;
  bool stopped_ = false;
};

}  // namespace

void supervise(const Cell& cell, Copies& copies, std::deque<wire::Message>& waiting, wire::Message& request) {
  wire::Header reply;
  reply.kind = wire::Kind::ended;
  std::optional<Arrival> arrival;
  if (request.header.origin != 0) {
    arrival = copies.copy(request.header.origin, request.header.stream_count);
    empty_scratch(cell);  // The original has just run, and may hold open what it put there.
  }
  if (request.header.origin != 0 && !arrival) {
    request.descriptors.clear();
    reply.ending = {.signal = SIGKILL, .killed_from_outside = true};
    reply.pause.origin_was_lost = true;
    wire::send(wire::kBoxSocket, reply, {}, {}, cell.settings.passkey);
    return;
  }
  const bool has_files = request.descriptors.size() > request.header.stream_count;
  const TreeSize placed =
      has_files ? place_files(cell.scratch.get(), request.descriptors.back().get(), 0700) : TreeSize{};
  Supervisor supervisor(cell, copies, waiting, request, placed, arrival);
  request.descriptors.clear();

  reply.ending = supervisor.wait();
  reply.pause = supervisor.pause();
  const std::string& wanted = request.strings.at(0);
  const bool collect = !wanted.empty() && reply.ending.killed_for == KilledFor::nothing;
  const Fd collected =
      collect ? collect_files(open_folder(cell.scratch.get(), wanted.c_str()).get(), cell.settings.passkey) : Fd();
  wire::send(wire::kBoxSocket, reply, {}, collected ? std::vector{collected.get()} : std::vector<int>{},
             cell.settings.passkey);
  empty_scratch(cell);
}

}  // namespace umpire::box
