#pragma once

#include "cli/machine.hpp"
#include "library/library.hpp"
#include "library/problem_maker.hpp"

namespace umpire {

/// The user's, with its progress on the console. Throws UserError.
Library open_library();

/// `announces` is whether it says on the console that a problem is being made.
ProblemMaker maker_on(Machine& machine, bool announces);

/// Nothing if load_problem() is the one to take this name. Throws UserError.
std::optional<JoinedProblem> find_unmade(const std::string& name);

/// Loads a problem by any name that a command takes: a built-in one's, a path, or one of the library's, which is made
/// if need be. Throws UserError, and JudgeError if it cannot be made.
class ProblemFinder {
 public:
  /// It sets up a machine of its own, but only to make a problem.
  explicit ProblemFinder(MachineFlags flags = {}) : flags_(std::move(flags)) {}
  explicit ProblemFinder(Machine& machine) : machine_(&machine) {}

  Problem load(const std::string& name, Tests tests = Tests::complete) const;
  /// As load_problems().
  std::vector<Problem> load_all(const Strings& names) const;

 private:
  MachineFlags flags_;
  Machine* machine_ = nullptr;
};

}  // namespace umpire
