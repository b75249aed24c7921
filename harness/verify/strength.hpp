#pragma once

#include "sweep/open_problem.hpp"
#include "verify/check_list.hpp"

namespace umpire {

/// How well a problem's tests do against the mutants of its model.
struct MutantTrial {
  Strength strength;
  /// Valid inputs, with the model's answers, that kill some of the survivors.
  std::vector<Test> killers;
};

/// Grades each mutant on the tests, and searches briefly for an input that kills each survivor. Throws UserError if
/// there is no model that passes the tests.
MutantTrial try_mutants(OpenProblem& open, ThreadPool& pool);

/// A warning if any mutant survives.
void check_strength(const Strength& strength, CheckList& checks);

/// Writes them as new hidden tests, and overwrites nothing. Gives their folder.
fs::path keep_killers(const Problem& problem, const std::vector<Test>& killers);

/// Throws UserError unless a test can be added to the problem without changing what a score means.
void require_room_for_killers(const Problem& problem);

}  // namespace umpire
