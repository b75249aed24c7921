#pragma once

#include <poll.h>

#include <atomic>
#include <initializer_list>
#include <memory>

#include "support/descriptor.hpp"

namespace umpire {

/// Calls off one request. Unlike std::stop_token it can be waited for beside descriptors, and set by a signal handler.
/// Copies share their state.
class StopToken {
 public:
  /// One that is never stopped.
  StopToken() = default;
  static StopToken stoppable();

  void request_stop() const;
  bool is_stopped() const { return state_ && state_->is_stopped; }
  /// Throws Interrupted.
  void throw_if_stopped() const;

  /// Waits until one of the descriptors is ready; negative ones are ignored. False after `timeout_ms`
  /// (-1 for never). Throws Interrupted.
  bool wait_for_any(std::initializer_list<pollfd*> watched, int timeout_ms) const;

 private:
  struct State {
    std::atomic<bool> is_stopped = false;
    Fd event;
  };

  std::shared_ptr<State> state_;
};

}  // namespace umpire
