#pragma once

#include <shared_mutex>

#include "language/builder.hpp"
#include "support/crew.hpp"

namespace umpire {

/// How the work is going. Displays listen; nothing below the command line prints. Both may be called from any thread.
struct Listener {
  /// `seconds_left` is negative while unknown.
  std::function<void(const Message& task, size_t done, size_t total, double seconds_left)> progress = [](auto&&...) {};
  std::function<void(const Message& text)> notice = [](auto&&...) {};
};

/// What all the judging in one process shares.
class Court {
 public:
  Court(Isolation mode, int jobs) : isolation(mode), crew(jobs) {}

  /// Held while a solution is compiled or run. Neither kind may be taken while one is held.
  std::shared_lock<std::shared_mutex> share_machine() {
    const std::lock_guard queue(turnstile_);
    return std::shared_lock(machine_);
  }
  std::unique_lock<std::shared_mutex> clear_machine() {
    const std::lock_guard queue(turnstile_);
    return std::unique_lock(machine_);
  }

  const Isolation isolation;
  Cache cache = Cache::for_user();
  Builder builder{isolation, cache};
  Crew crew;
  Listener listener;
  std::string language = "en";

 private:
  /// Keeps a stream of sharers from starving one who waits to be alone.
  std::mutex turnstile_;
  std::shared_mutex machine_;
};

}  // namespace umpire
