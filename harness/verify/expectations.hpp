#pragma once

#include "judge/grader.hpp"

namespace umpire {

/// How a reference solution's grade breaks its rules; empty if it keeps them. The time limit's
/// margins are among them, though not the lower one where the limit was inferred from it.
Strings broken_expectations(const Problem& problem, const Reference& reference, const Graded& graded,
                            bool limit_was_inferred);

}  // namespace umpire
