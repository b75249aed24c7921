#pragma once

#include <span>

#include "judge/game_server.hpp"

namespace umpire {

/// The fastest way that a solution can be swept.
Serving fastest_serving(const Problem& problem, const Solution& solution, bool must_be_fresh);

/// The next way that leaves less for one input to pass on to another. `once` is a process for each.
inline Serving stricter(Serving serving) { return serving == Serving::shared ? Serving::reload : Serving::once; }

/// Whether two runs on one input came out the same.
bool agree(const Trial& one, const Trial& other);

/// Thrown when a way of serving is seen to let one input affect another.
struct StateKept : std::exception {};

/// Tries a solution on inputs in one way. Each thread has its own.
class Prober {
 public:
  using Texts = std::span<const std::string>;

  Prober(Judge& judge, const Solution& solution, Serving serving)
      : judge_(judge), solution_(solution), serving_(serving), games_(judge, solution) {}

  /// A trial for each input, or fewer if it has had to give up on one for want of time.
  std::vector<Trial> judge_inputs(Texts inputs, Texts answers);

 private:
  void run_batch(Texts inputs, Texts answers, std::vector<Trial>& trials);
  Trial run_alone(const std::string& input, const std::string& answer);

  Judge& judge_;
  const Solution& solution_;
  Serving serving_;
  GameServer games_;
};

/// The model's answers, from the cache if they are there.
Strings model_answers(Judge& judge, Prober::Texts inputs);

}  // namespace umpire
