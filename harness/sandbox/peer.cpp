#include "sandbox/peer.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "support/errors.hpp"

namespace umpire {

Peer::Peer(Box& box, Launch launch, Channel channel, bool is_queued) : box_(box) {
  launch.has_peer = true;
  Pipe input;
  box.enqueue(launch, arrange_streams(channel, input.read_end.get(), output_.far_end(), errors_.far_end()));
  if (!is_queued) box.turn_to_next();
  input_ = std::move(input.write_end);
  set_nonblocking(input_.get());
  output_.close_far_end();
}

void Peer::tell(std::string_view bytes) {
  if (!input_) return;
  queued_ += bytes;
  flush();
}

void Peer::hang_up() {
  hanging_up_ = true;
  flush();
}

void Peer::flush() {
  if (input_ && backlog() > 0) {
    const ssize_t written = write(input_.get(), &queued_[queue_start_], backlog());
    if (written >= 0) {
      queue_start_ += static_cast<size_t>(written);
    } else if (errno != EAGAIN) {
      input_.close();
    }
  }
  if (!input_ || queue_start_ > queued_.size() / 2) {
    queued_.erase(0, input_ ? queue_start_ : queued_.size());
    queue_start_ = 0;
  }
  if (hanging_up_ && backlog() == 0) input_.close();
}

bool Peer::is_starved() {
  int unread = 0;
  if (input_) checked(ioctl(input_.get(), FIONREAD, &unread), "measure a pipe");
  return backlog() == 0 && unread == 0 && box_.waiting_for() == WaitingFor::input;
}

bool Peer::is_blocked() { return has_ended() || box_.waiting_for() != WaitingFor::nothing; }

struct Peer::Watch {
  explicit Watch(Listener listener)
      : peer(listener.peer),
        sink(listener.sink),
        ended{peer.box_.ending_descriptor(), POLLIN, 0},
        wrote(sink != nullptr ? peer.output_.watch() : pollfd{-1, 0, 0}),
        complained(peer.errors_.watch()),
        has_room{peer.backlog() > 0 ? peer.input_.get() : -1, POLLOUT, 0} {}

  /// True if anything but standard error moved.
  bool serve() {
    const Outlet::Sink keep_errors = [&](std::string_view bytes) { peer.errors_kept_.add(bytes); };
    if (complained.revents != 0) peer.errors_.read(keep_errors);
    if (has_room.revents != 0) peer.flush();
    if (wrote.revents != 0) peer.output_.read(*sink);
    if (ended.revents != 0) peer.box_.collect_ending();
    if (peer.has_ended()) {
      peer.errors_.drain(keep_errors);
      if (sink != nullptr) peer.output_.drain(*sink);
    }
    return (wrote.revents | ended.revents | has_room.revents) != 0;
  }

  Peer& peer;
  const Outlet::Sink* sink;
  pollfd ended, wrote, complained, has_room;
};

bool Peer::exchange(Listener first, Listener second, int timeout_ms, const StopToken& stop) {
  Watch one(first);
  Watch two(second);
  stop.wait_for_any(
      {&one.ended, &one.wrote, &one.complained, &one.has_room, &two.ended, &two.wrote, &two.complained, &two.has_room},
      timeout_ms);
  const bool moved = one.serve();
  return two.serve() || moved;
}

bool Peer::wait(const Outlet::Sink& sink, int timeout_ms, const StopToken& stop) {
  Watch watch({*this, &sink});
  stop.wait_for_any({&watch.ended, &watch.wrote, &watch.complained, &watch.has_room}, timeout_ms);
  return watch.serve();
}

std::string Peer::listen(const StopToken& stop) {
  std::string heard;
  const Outlet::Sink keep = [&](std::string_view bytes) { heard += bytes; };
  // It may have written just before it began to wait, so one more quiet round follows.
  for (bool was_waiting = false, is_done = false; !is_done;) {
    const bool moved = wait(keep, 5, stop);
    is_done = !moved && (was_waiting || has_ended());
    was_waiting = !moved && is_starved();
  }
  return heard;
}

}  // namespace umpire
