#pragma once

#include <cstdint>
#include <string>

#include "sandbox/facts.hpp"

namespace umpire {

/// The seccomp program for a box and all that it starts: a list of allowed calls, where any other fails.
///
/// Loading a filter costs a good part of starting a process, so the box loads it once, on itself.
/// The few calls that only the box may make are let through when a spare argument holds the passkey.
/// A confined program cannot learn it: exec clears the registers, and the box cannot be traced or read.
///
/// With `can_copy` it also refers to the box every signal, and the steps of pausing (see box/copies.hpp).
const std::string& seccomp_filter(bool may_fork, Sockets sockets, bool can_copy);

/// 64 random bits, new in each umpire process.
uint64_t filter_passkey();

}  // namespace umpire
