#pragma once

// How a sweep runs its inputs. Nothing here starts a process.

#include "judge/test.hpp"

namespace umpire {

/// The fastest way that a solution may be swept. With `must_be_fresh`, it is a process for each input.
Reuse first_method(const Problem& problem, bool is_function, bool must_be_fresh);

/// Whether games are better resumed from paused copies than played from the start, given a few that each had a process.
bool is_worth_resuming(const Solution& solution, std::vector<double> thinking_seconds);
/// For the report's notes.
Message why_not_resumed(Resuming cause);

/// The next way that leaves less for one input to pass on to another.
inline Reuse stricter(Reuse reuse) { return reuse == Reuse::shared ? Reuse::reload : Reuse::none; }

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
