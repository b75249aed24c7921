#pragma once

#include "judge/trial.hpp"
#include "sandbox/dialogue.hpp"

namespace umpire {

/// Has one process of a function play game after game, loaded anew for each, against a new validator each time.
class GameServer {
 public:
  GameServer(Judge& judge, const Solution& solution) : judge_(judge), solution_(solution) {}

  /// Nothing if anything unusual happened; the game must then be played by a process of its own.
  std::optional<Trial> play(const Test& test);

 private:
  void dismiss();

  Judge& judge_;
  const Solution& solution_;
  std::optional<Runner::Lease> lease_;
  std::unique_ptr<Party> player_;
};

}  // namespace umpire
