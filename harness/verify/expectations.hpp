#pragma once

#include "judge/grader.hpp"

namespace umpire {

/// How a reference solution's grade departs from what the package expects. Only faults fail it.
struct Breaches {
  Strings faults;
  /// What its package's format allows, and its author may not have meant.
  Strings doubts;
};

/// How a reference solution's grade breaks its rules. The time limit's margins are among them, though not the lower one
/// where the limit was inferred from it.
Breaches broken_expectations(const Problem& problem, const Reference& reference, const Graded& graded);

}  // namespace umpire
