#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// A problem as it is given on a command line.
struct ProblemSketch {
  Task task;
  std::vector<inputs::Written> layout;
  std::vector<inputs::Written> rules;
  /// For real numbers in the output; 0 for the usual.
  double tolerance = 0;
  Answers answers = Answers::one;

  /// The arguments of the default output validator.
  Strings comparison() const;
};

/// One with no package, and so no tests. Throws UserError.
Problem bare_problem(const ProblemSketch& sketch);

/// Makes this file the problem's model, in place of its own. Throws UserError.
void use_as_model(Problem& problem, const fs::path& file);

}  // namespace umpire
