#include "execute/resumed_games.hpp"

#include "execute/conversation.hpp"
#include "execute/dialogues.hpp"
#include "execute/validators.hpp"

namespace umpire {
namespace {

constexpr int kValidatorSilenceMilliseconds = 20;
constexpr size_t kMostUnreadBytes = 64 * kMiB;

/// One game. It comes to what a Conversation would, but the two sides take turns, since the solution's may be recalled.
class ResumedGame {
 public:
  ResumedGame(const Job& job, const JobCase& test, ResumingPlayer& player, Peer& validator, const StopToken& stop)
      : output_bytes_(job.output_bytes),
        player_(player),
        validator_(validator),
        stop_(stop),
        interpreter_(*job.program->function(), frames_, result_shape(job, test), false) {}

  /// False if the game needs a process of its own.
  bool play() {
    player_.begin_game();
    do {
      const Turn* turn = player_.answer(std::exchange(to_driver_, ""), stop_);
      if (turn == nullptr) return false;
      pass_on(interpreter_.hear_driver(turn->frames));
      if (said_bytes_ > output_bytes_ || interpreter_.end() == CallEnd::garbled) return false;
      if (turn->ending) {
        last_turn_ = *turn;
        return hear_verdict();
      }
      if (!hear_reply()) return false;
    } while (!has_rejected());
    ended_first_ = true;
    return true;
  }

  const Interpreter& interpreter() const { return interpreter_; }
  std::string transcript() const { return transcript_.text(); }
  const Turn& last_turn() const { return last_turn_; }
  bool validator_ended_first() const { return ended_first_; }

 private:
  bool has_rejected() const {
    return validator_.has_ended() &&
           (validator_.ending().signal != 0 || validator_.ending().exit_code != kValidatorAccepts);
  }

  void pass_on(const Interpreter::Words& words) {
    to_driver_ += words.to_driver;
    if (words.to_validator.empty()) return;
    said_bytes_ += words.to_validator.size();
    transcript_.add('>', words.to_validator);
    validator_.tell(words.to_validator);
  }

  /// Hears the validator for a moment. True if it is seen twice running to wait for more.
  bool finds_validator_starved() {
    const Outlet::Sink hear = [&](std::string_view bytes) {
      transcript_.add('<', bytes);
      pass_on(interpreter_.hear_validator(bytes));
    };
    const bool is_starved = !validator_.wait(hear, kValidatorSilenceMilliseconds, stop_) && validator_.is_starved();
    if (validator_.has_ended()) {
      validator_.wait(hear, 0, stop_);
      pass_on(interpreter_.validator_ended(false));
    }
    return std::exchange(was_starved_, is_starved) && is_starved;
  }

  /// Until there is something to tell the driver, or the validator has ended.
  bool hear_reply() {
    while (to_driver_.empty() && !validator_.has_ended()) {
      if (finds_validator_starved() || interpreter_.backlog() > kMostUnreadBytes) return false;
    }
    return interpreter_.fault().empty();
  }

  /// After a crash the validator first gets to finish with what was said.
  bool hear_verdict() {
    const bool is_done = last_turn_.ending && last_turn_.ending->succeeded() && interpreter_.end() == CallEnd::returned;
    if (is_done && !validator_.has_ended()) validator_.hang_up();
    for (const Stopwatch clock; !validator_.has_ended();) {
      if (finds_validator_starved()) validator_.hang_up();
      if (interpreter_.backlog() > kMostUnreadBytes || (!validator_.is_hung_up() && clock.seconds() > 1)) return false;
    }
    ended_first_ = !validator_.is_hung_up();
    return true;
  }

  uint64_t output_bytes_;
  ResumingPlayer& player_;
  Peer& validator_;
  const StopToken& stop_;
  FrameReader frames_;
  Interpreter interpreter_;
  Transcript transcript_;
  std::string to_driver_;
  uint64_t said_bytes_ = 0;
  Turn last_turn_{.ending = Ending{.killed_for = KilledFor::no_longer_needed}};
  bool was_starved_ = false;
  bool ended_first_ = false;
};

/// False if the job ends with this game, or before it.
bool add_game(const JobPrograms& programs, const Job& job, const JobCase& test, ResumingPlayer& player,
              Outcome& outcome, const StopToken& stop) {
  LoadedProgram& validator = *programs.validators.at(0);
  LoadedProgram::Process jury(validator, validator_launch(validator, job, test, {}));
  ResumedGame game(job, test, player, jury.peer, stop);
  if (!game.play()) return false;
  const Ending ending = game.last_turn().ending.value_or(Ending{});
  outcome.returned_answer.push_back(false);
  CaseOutcome& played = outcome.cases.emplace_back();
  programs.program->record_ending(ending, game.last_turn().errors, job.limits, played);
  record_validator(validator, job, jury.lease.box(), jury.peer.errors(), played);
  record_game(game.transcript(), game.validator_ended_first(), &game.interpreter(), played);
  return ending.killed_for != KilledFor::cpu && ending.killed_for != KilledFor::wall;
}

}  // namespace

Outcome run_dialogues_resumed(const JobPrograms& programs, const Job& job, const StopToken& stop) {
  LoadedProgram& program = *programs.program;
  const Launch launch = program.launch(job);
  const std::string history = history_of(launch);
  Outcome outcome;
  try {
    std::unique_ptr<ResumingPlayer> player = program.resuming().take();
    if (!player || player->history != history)
      player = std::make_unique<ResumingPlayer>(program.new_box(), launch, most_frame_bytes(job.output_bytes));
    player->history = history;
    for (const JobCase& test : job.cases) {
      if (!add_game(programs, job, test, *player, outcome, stop)) break;
    }
    player->begin_game();
    program.resuming().put(std::move(player));
  } catch (const CannotResume& refusal) {
    return {.resuming = refusal.cause};
  }
  return outcome;
}

}  // namespace umpire
