#pragma once

// How a sweep runs its inputs. Nothing here starts a process.

#include "judge/test.hpp"

namespace umpire {

/// The fastest way that a solution may be swept. With `must_be_fresh`, it is a process for each input.
Reuse first_method(const Problem& problem, bool is_function, bool must_be_fresh);

/// The next way that leaves less for one input to pass on to another.
inline Reuse stricter(Reuse reuse) { return reuse == Reuse::shared ? Reuse::reload : Reuse::none; }

/// Whether two runs on one input came out the same.
bool agree(const TestRun& one, const TestRun& other);

/// How many of `count` inputs, of `bytes` in all, make one block. A block is the unit of cached answers.
size_t block_size(size_t count, uint64_t bytes, bool has_slow_answers);

/// Thrown when reusing a process is seen to let one input affect another.
struct StateKept : std::exception {};

}  // namespace umpire
