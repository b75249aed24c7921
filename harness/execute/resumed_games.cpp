#include "execute/resumed_games.hpp"

#include "execute/conversation.hpp"
#include "execute/dialogues.hpp"
#include "execute/validators.hpp"

namespace umpire {
namespace {

constexpr int kValidatorSilenceMilliseconds = 20;
constexpr size_t kMostUnreadBytes = 64 * kMiB;
/// Each has a validator's process, which waits with it.
constexpr size_t kMostOpenGames = 6;

enum class Standing : uint8_t { waiting, over, needs_own_process };

/// One game. It comes to what a Conversation would, but the two sides take turns, since the solution's may be recalled.
class ResumedGame {
 public:
  ResumedGame(const JobPrograms& programs, const BatchJob& job, const JobCase& test, ResumingTeam& team,
              const StopToken& stop)
      : programs_(programs),
        job_(job),
        team_(team),
        stop_(stop),
        jury_(*programs.validators.at(0), validator_launch(*programs.validators.at(0), job.validation, test, {})),
        interpreter_(*job.program->called(), frames_, result_shape(job, test), false) {}

  /// Recalls what the solution said for as long as the game goes as an earlier one did, and has a player do the rest.
  Standing advance() {
    Standing standing = Standing::waiting;
    while (standing == Standing::waiting) {
      const ReplyTree::Point* known = team_.tree().find(*point_, to_driver_);
      if (known == nullptr) return play_on();
      standing = hear(&(point_ = known)->turn);
    }
    return standing;
  }

  /// Once it is over.
  CaseOutcome outcome() {
    CaseOutcome played;
    programs_.program->record_ending(last_turn_.ending.value_or(Ending{}), last_turn_.errors, job_.limits, played);
    record_validator(*programs_.validators.at(0), job_.validation, validator_.box(), validator_.errors(), played);
    record_game(transcript_.text(), ended_first_, &interpreter_, played);
    return played;
  }

 private:
  Standing play_on() {
    const std::unique_ptr<ResumingTeam::Loan> loan = team_.borrow(*point_, to_driver_);
    if (!loan) return Standing::waiting;
    Standing standing = loan->player().join_game(*point_, stop_) ? Standing::waiting : Standing::needs_own_process;
    while (standing == Standing::waiting) standing = hear(loan->player().answer(to_driver_, stop_));
    loan->give_back();
    return standing;
  }

  /// Takes the game to where it waits for the driver's next turn, or to its end.
  Standing hear(const Turn* turn) {
    if (turn == nullptr) return Standing::needs_own_process;
    to_driver_.clear();
    pass_on(interpreter_.hear_driver(turn->frames));
    if (said_bytes_ > job_.output_bytes || interpreter_.end() == CallEnd::garbled) return Standing::needs_own_process;
    if (turn->ending) {
      last_turn_ = *turn;
      return hear_verdict() ? Standing::over : Standing::needs_own_process;
    }
    if (!hear_reply()) return Standing::needs_own_process;
    ended_first_ = has_rejected();
    return ended_first_ ? Standing::over : Standing::waiting;
  }

  bool has_rejected() const {
    return validator_.has_ended() && !accepts(programs_.validators.at(0)->convention(), validator_.ending());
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

  const JobPrograms& programs_;
  const BatchJob& job_;
  ResumingTeam& team_;
  const StopToken& stop_;
  LoadedProgram::Process jury_;
  Peer& validator_ = jury_.peer;
  const ReplyTree::Point* point_ = &team_.tree().root();
  FrameReader frames_;
  Interpreter interpreter_;
  Transcript transcript_;
  std::string to_driver_;
  uint64_t said_bytes_ = 0;
  Turn last_turn_{.ending = Ending{.killed_for = KilledFor::no_longer_needed}};
  bool was_starved_ = false;
  bool ended_first_ = false;
};

/// Plays them in any order, so that a game that waits for a busy player holds up no other.
std::vector<CaseOutcome> play_games(const JobPrograms& programs, const BatchJob& job, ResumingTeam& team,
                                    const StopToken& stop) {
  std::vector<CaseOutcome> outcomes(job.cases.size());
  std::map<size_t, ResumedGame> open;
  // A game that needs its own process, or has run out of time, cuts off all that come after it.
  const auto has_settled = [&](size_t index) {
    const Standing standing = open.at(index).advance();
    if (standing == Standing::waiting) return false;
    if (standing == Standing::over) outcomes[index] = open.at(index).outcome();
    const KilledFor killed_for = outcomes[index].ending.killed_for;
    if (killed_for == KilledFor::cpu || killed_for == KilledFor::wall) outcomes.resize(index + 1);
    if (standing == Standing::needs_own_process) outcomes.resize(index);
    open.erase(index);
    open.erase(open.lower_bound(outcomes.size()), open.end());
    return true;
  };
  for (size_t next = 0; next < outcomes.size() || !open.empty();) {
    stop.throw_if_stopped();
    auto game = open.begin();
    const size_t open_before = open.size();
    while (game != open.end() && !has_settled(game->first)) ++game;
    if (open.size() < open_before) continue;
    if (next < outcomes.size() && open.size() < kMostOpenGames) {
      open.try_emplace(next, programs, job, job.cases[next], team, stop);
      ++next;
    } else {
      team.idle();
    }
  }
  return outcomes;
}

}  // namespace

Outcome run_dialogues_resumed(const JobPrograms& programs, const BatchJob& job, const StopToken& stop) {
  const std::shared_ptr<ResumingTeam> team = programs.program->team_for(job);
  try {
    Outcome outcome{.cases = play_games(programs, job, *team, stop)};
    outcome.returned_answer.resize(outcome.cases.size());
    return outcome;
  } catch (const CannotResume& refusal) {
    programs.program->dismiss_team();
    return {.resuming = refusal.cause};
  }
}

}  // namespace umpire
