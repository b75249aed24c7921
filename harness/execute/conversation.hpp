#pragma once

// Standing between a solution and a validator lets us record what was said, count it, and decide when each learns that
// the other has gone.

#include "execute/interpreter.hpp"
#include "execute/job.hpp"
#include "sandbox/peer.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// What was said, a line at a time: "> " from the solution and "< " from the validator.
class Transcript {
 public:
  void add(char speaker, std::string_view bytes);
  std::string text() const { return clip_.text() + (line_open_ ? "\n" : ""); }

 private:
  Clip clip_;
  char speaker_ = 0;
  bool line_open_ = false;
};

/// One game.
class Conversation {
 public:
  /// `interpreter` is null if the solution is a program.
  Conversation(Peer& solution, Peer& validator, Interpreter* interpreter, uint64_t output_bytes, const StopToken& stop)
      : solution_(solution),
        validator_(validator),
        interpreter_(interpreter),
        output_bytes_(output_bytes),
        stop_(stop) {}

  /// Relays until both have ended. The solution is killed if it writes too much, if it talks without listening for
  /// `wall_seconds`, if both wait for each other, or if the validator ends without accepting.
  void run_to_end(Convention convention, double wall_seconds);
  /// Relays until the validator has ended and the driver is ready for another game. False if anything else happens, or
  /// the game takes longer than `patience_seconds`.
  bool run_one_of_many(double patience_seconds);

  std::string transcript() const { return transcript_.text(); }
  /// It ended by what it had been told, not because the solution had gone.
  bool validator_ended_first() const { return validator_ended_first_; }

 private:
  bool exchange(int timeout_ms);
  void hear_solution(std::string_view bytes);
  void hear_validator(std::string_view bytes);
  void pass_on(const Interpreter::Words& words);
  void tell_validator(std::string_view bytes);
  void pass_on_endings(Convention convention);
  void examine_silence();

  Peer& solution_;
  Peer& validator_;
  Interpreter* interpreter_;
  uint64_t output_bytes_;
  const StopToken& stop_;
  uint64_t heard_bytes_ = 0;
  uint64_t said_bytes_ = 0;
  Transcript transcript_;
  Stopwatch quiet_;
  bool deadlock_suspected_ = false;
  bool validator_ending_seen_ = false;
  bool validator_ended_first_ = false;
};

}  // namespace umpire
