#pragma once

#include <map>

#include "report/class_facts.hpp"

namespace umpire {

/// By the name of a test; and for an input of a sweep, by a newline and the input.
using FailedInputs = std::map<std::string, Verdict>;

/// Where one solution goes wrong.
struct Failures {
  std::string student;
  std::string problem;
  FailedInputs inputs;
  /// For some of those.
  std::map<std::string, Counterexample> examples;
};

/// It has no inputs if the solution passed, or did not run.
Failures failures_of(const Result& result);

/// Solutions that fail on nearly the same inputs with the same verdicts, the largest group first.
std::vector<Mistake> group_mistakes(const std::vector<Failures>& all);

}  // namespace umpire
