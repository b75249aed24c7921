#include "execute/conversation.hpp"

namespace umpire {
namespace {

constexpr double kDeadlockSeconds = 1;
constexpr size_t kMostValidatorBacklog = 64 * kKiB;
constexpr size_t kMostSolutionBacklog = 64 * kMiB;

/// Whether `speaker` will say no more and `listener` has not been told so.
bool is_withheld(const Peer& speaker, const Peer& listener) {
  return (speaker.has_ended() || speaker.has_closed_output()) && !listener.is_hung_up() && !listener.has_ended();
}

}  // namespace

void Transcript::add(char speaker, std::string_view bytes) {
  if (line_open_ && speaker != speaker_) {
    clip_.add("\n");
    line_open_ = false;
  }
  speaker_ = speaker;
  while (!bytes.empty()) {
    if (!line_open_) clip_.add(std::string{speaker, ' '});
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    clip_.add(line);
    line_open_ = line.back() != '\n';
    bytes.remove_prefix(line.size());
  }
}

void Conversation::run_to_end(Convention convention, double wall_seconds) {
  // Its waiting for the validator is excused, and we hold its replies, so nothing else would stop it before the
  // validator's own limit.
  Stopwatch talking_past;
  for (bool both_ended = false; !both_ended;) {
    const bool is_undecided =
        is_withheld(solution_, validator_) || (is_withheld(validator_, solution_) && !validator_.has_ended());
    both_ended = solution_.has_ended() && validator_.has_ended();
    const bool moved = exchange(both_ended ? 0 : is_undecided ? 2 : 100);
    pass_on_endings(convention);
    if (solution_.backlog() == 0 || validator_.backlog() == 0 || solution_.has_ended()) talking_past.restart();
    if (talking_past.seconds() > wall_seconds) solution_.box().kill(KilledFor::wall);
    if (!moved) examine_silence();
  }
}

bool Conversation::run_one_of_many(double patience_seconds) {
  const Stopwatch clock;
  while (!validator_ending_seen_ || !interpreter_->is_over()) {
    if (clock.seconds() > patience_seconds || (solution_.has_ended() && !interpreter_->is_over())) return false;
    exchange(50);
    if (interpreter_->is_over() && !validator_.is_hung_up()) validator_.hang_up();
    if (!validator_.has_ended() || std::exchange(validator_ending_seen_, true)) continue;
    validator_ended_first_ = !validator_.is_hung_up();
    pass_on(interpreter_->validator_ended(true));
  }
  return said_bytes_ <= output_bytes_;
}

bool Conversation::exchange(int timeout_ms) {
  const Outlet::Sink from_solution = [&](std::string_view bytes) { hear_solution(bytes); };
  const Outlet::Sink from_validator = [&](std::string_view bytes) { hear_validator(bytes); };
  // Holding a flood back lets the validator reject its first line before the output limit is reached.
  const bool holds_solution =
      validator_.backlog() > kMostValidatorBacklog && !solution_.has_ended() && !validator_.has_ended();
  const size_t backlog = solution_.backlog() + (interpreter_ != nullptr ? interpreter_->backlog() : 0);
  const bool holds_validator = backlog > kMostSolutionBacklog && !validator_.has_ended();
  const bool moved = Peer::exchange({solution_, holds_solution ? nullptr : &from_solution},
                                    {validator_, holds_validator ? nullptr : &from_validator}, timeout_ms, stop_);
  if (moved) {
    quiet_.restart();
    deadlock_suspected_ = false;
  }
  return moved;
}

void Conversation::hear_solution(std::string_view bytes) {
  if (interpreter_ == nullptr) return tell_validator(bytes);
  // Frames that never end must not pile up.
  if ((heard_bytes_ += bytes.size()) > most_frame_bytes(said_bytes_ + output_bytes_) * 2)
    return solution_.box().kill(KilledFor::output);
  pass_on(interpreter_->hear_driver(bytes));
}

void Conversation::hear_validator(std::string_view bytes) {
  transcript_.add('<', bytes);
  if (interpreter_ == nullptr) return solution_.tell(bytes);
  pass_on(interpreter_->hear_validator(bytes));
}

void Conversation::pass_on(const Interpreter::Words& words) {
  if (!words.to_validator.empty()) tell_validator(words.to_validator);
  if (!words.to_driver.empty()) solution_.tell(words.to_driver);
}

void Conversation::tell_validator(std::string_view bytes) {
  if ((said_bytes_ += bytes.size()) > output_bytes_) return solution_.box().kill(KilledFor::output);
  transcript_.add('>', bytes);
  validator_.tell(bytes);
}

void Conversation::pass_on_endings(Convention convention) {
  if (validator_.has_ended() && !std::exchange(validator_ending_seen_, true)) {
    validator_ended_first_ = !validator_.is_hung_up();
    if (!accepts(convention, validator_.ending()) && !solution_.has_ended())
      solution_.box().kill(KilledFor::no_longer_needed);
    if (interpreter_ != nullptr) pass_on(interpreter_->validator_ended(false));
    if (interpreter_ == nullptr) solution_.hang_up();
  }
  // A driver is given each reply only as it asks, so it may have some still to come.
  if (interpreter_ != nullptr && validator_.has_ended() && interpreter_->is_stuck()) solution_.hang_up();
  const bool is_done = interpreter_ == nullptr || interpreter_->end() == CallEnd::returned;
  if (solution_.has_ended() && solution_.ending().succeeded() && is_done && !validator_.has_ended())
    validator_.hang_up();
}

void Conversation::examine_silence() {
  const bool is_long = quiet_.seconds() >= kDeadlockSeconds;
  // After a crash the validator first gets to finish with what was said. Whether a bad question or the
  // crash counts is then a matter of what the solution wrote, not of which process was quicker.
  if (is_withheld(solution_, validator_)) {
    if (solution_.has_ended() ? is_long || validator_.is_starved() : solution_.is_starved()) validator_.hang_up();
  } else if (is_withheld(validator_, solution_)) {
    if (!validator_.has_ended() && validator_.is_starved()) solution_.hang_up();
  }
  if (!is_long || !solution_.is_blocked() || !validator_.is_blocked()) {
    deadlock_suspected_ = false;
    return;
  }
  // Either may have written a line just before it began to wait; a second silence rules that out.
  if (!std::exchange(deadlock_suspected_, true)) return;
  Peer& stuck = solution_.has_ended() ? validator_ : solution_;
  if (!stuck.has_ended()) stuck.box().kill(stuck.is_starved() ? KilledFor::deadlock : KilledFor::wall);
}

}  // namespace umpire
