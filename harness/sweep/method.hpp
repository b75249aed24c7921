#pragma once

// How a sweep runs its inputs. Nothing here starts a process.

#include "judge/test.hpp"

namespace umpire {

/// The fastest way in which no input can leave anything for the next. With `must_be_fresh`, it is a process for each.
Reuse first_method(const Problem& problem, const Solution& solution, bool must_be_fresh);

/// Whether games are better resumed from paused copies than played from the start, given a few that each had a process.
bool is_worth_resuming(const Solution& solution, std::vector<double> thinking_seconds);
/// For the report's notes.
Message why_not_resumed(Resuming cause);

/// What a solution's traits leave open, though it passes every input once.
Messages caveats_for(const Solution& solution);

/// Whether two runs on one input came out the same.
bool agree(const TestRun& one, const TestRun& other);

/// How many of `count` inputs, of `bytes` in all, make one block. A block is the unit of cached answers.
size_t block_size(size_t count, uint64_t bytes, bool has_slow_answers);

/// Thrown when reusing a process is seen to let one input affect another.
struct StateKept : std::exception {};

/// Thrown when games turn out not to be resumable.
struct NotResumed : std::exception {
  explicit NotResumed(Resuming why) : cause(why) {}
  Resuming cause;
};

}  // namespace umpire
