#include "judge/game_server.hpp"

#include "judge/validation.hpp"
#include "support/interrupt.hpp"

namespace umpire {
namespace {

constexpr double kLongestService = 1e7;

/// The solution's side of one game. docs/languages.md has the control lines.
struct GameLines {
  void hear(std::string_view bytes, Party& jury) {
    bytes_heard += bytes.size();
    unfinished += bytes;
    for (size_t end = unfinished.find('\n'); end != std::string::npos; end = unfinished.find('\n')) {
      const std::string line = unfinished.substr(0, end + 1);
      unfinished.erase(0, end + 1);
      if (line == "\x1d\n") {
        is_over = true;
        jury.hang_up();
      } else if (line == "\x15\n") {
        crashed = true;
      } else if (line != "\n") {
        transcript.add('>', line);
        jury.tell(line);
      }
    }
  }

  Transcript transcript;
  std::string unfinished;
  size_t bytes_heard = 0;
  bool is_over = false;
  bool crashed = false;
};

}  // namespace

std::optional<Trial> GameServer::play(const Test& test) {
  const CaseLimits& limits = judge_.limits();
  if (!player_) {
    const RunLimits service = {kLongestService, kLongestService, sandbox_limits(limits).memory_bytes};
    player_ = std::make_unique<Party>(lease_.emplace(*solution_.runner).box(),
                                      solution_.runner->launch(service, {}, Serving::reload), Channel::aside);
  }
  Runner& validator = judge_.tool(judge_.problem().output_validators.at(0));
  Runner::Lease jury_box(validator);
  Party jury(jury_box.box(), validator_launch(judge_, validator, test, {}, limits.time_seconds), Channel::standard);
  player_->forget_errors();

  GameLines game;
  const Outlet::Sink from_player = [&](std::string_view bytes) { game.hear(bytes, jury); };
  const Outlet::Sink from_jury = [&](std::string_view bytes) {
    game.transcript.add('<', bytes);
    player_->tell(bytes);
  };
  const Stopwatch clock;
  for (bool called_off = false; !game.is_over || !called_off;) {
    const bool too_much =
        clock.seconds() > limits.time_seconds / 2 || static_cast<double>(game.bytes_heard) > limits.output_mib * kMiB;
    if (too_much || (player_->has_ended() && !game.is_over)) {
      dismiss();
      return {};
    }
    Party::exchange({*player_, &from_player}, {jury, &from_jury}, 50);
    if (jury.has_ended() && !std::exchange(called_off, true)) player_->tell("\x1e\n");
  }
  Trial trial{{}, game.transcript.text(), player_->errors(), {}, jury_box.box().collected_files()};
  trial.ruling = validator_ruling(jury.ending(), trial.feedback, jury.errors());
  if (player_->has_ended()) dismiss();
  if (trial.ruling.verdict == Verdict::JE) return {};
  if (game.crashed) trial.ruling = {Verdict::RTE, ""};
  return trial;
}

void GameServer::dismiss() {
  player_.reset();
  lease_.reset();
}

}  // namespace umpire
