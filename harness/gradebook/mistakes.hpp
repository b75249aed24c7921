#pragma once

#include <set>

#include "report/class_facts.hpp"

namespace umpire {

/// Where one solution goes wrong.
struct Failures {
  std::string student;
  std::string problem;
  /// The names of tests; and for an input of a sweep, a newline and the input.
  std::set<std::string> inputs;
  /// For some of those.
  std::map<std::string, Counterexample> examples;
};

/// It has no inputs if the solution passed, or did not run.
Failures failures_of(const Result& result);

/// Solutions that fail on nearly the same inputs, the largest group first.
std::vector<Mistake> group_mistakes(const std::vector<Failures>& all);

}  // namespace umpire
