#pragma once

#include "sandbox/run.hpp"

namespace umpire {

/// A confined process that we talk to while it runs.
class Peer {
 public:
  /// One that `is_queued` waits behind the box's other runs, and is of no use until the box has turned to it.
  Peer(Box& box, Launch launch, Channel channel, bool is_queued = false);
  Peer(const Peer&) = delete;

  Box& box() { return box_; }
  bool has_ended() const { return box_.ending().has_value(); }
  const Ending& ending() const { return box_.final_ending(); }
  std::string errors() const { return errors_kept_.text(); }
  void forget_errors() { errors_kept_ = Clip(); }

  /// Queues input; it is written as the process takes it. Input for a process that has gone is dropped.
  void tell(std::string_view bytes);
  size_t backlog() const { return queued_.size() - queue_start_; }
  /// Ends the input, once the backlog is through.
  void hang_up();
  bool is_hung_up() const { return hanging_up_; }
  bool has_closed_output() const { return !output_.is_open(); }
  /// Whether it has taken all its input and can do nothing without more.
  bool is_starved();
  /// Whether it has ended, or is blocked on one of its pipes.
  bool is_blocked();

  /// What one side of exchange() wants to hear; a null sink leaves the output in its pipe.
  struct Listener {
    Peer& peer;
    const Outlet::Sink* sink;
  };
  /// Waits for either process to write, read or end, and deals with it. False if nothing was said,
  /// and neither ended, in `timeout_ms`.
  static bool exchange(Listener first, Listener second, int timeout_ms, const StopToken& stop);
  /// The same for this process alone.
  bool wait(const Outlet::Sink& sink, int timeout_ms, const StopToken& stop);
  /// All that it writes until it is starved or has ended.
  std::string listen(const StopToken& stop);

 private:
  struct Watch;
  void flush();

  Box& box_;
  Fd input_;
  Outlet output_;
  Outlet errors_;
  Clip errors_kept_;
  std::string queued_;
  size_t queue_start_ = 0;
  bool hanging_up_ = false;
};

}  // namespace umpire
