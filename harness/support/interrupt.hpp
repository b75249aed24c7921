#pragma once

#include <poll.h>

#include <chrono>
#include <initializer_list>

namespace umpire {

/// Turns SIGINT, SIGTERM and SIGHUP into an Interrupted exception in every waiting thread, and
/// SIGPIPE and SIGXFSZ into failed writes.
void catch_interrupts();
/// The signal that arrived, or 0.
int interrupting_signal();
void throw_if_interrupted();

/// Waits until one of the descriptors is ready; negative ones are ignored. False after `timeout_ms`
/// (-1 for never). Throws Interrupted.
bool wait_for_any(std::initializer_list<pollfd*> watched, int timeout_ms);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
  void restart() { start_ = Clock::now(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

}  // namespace umpire
