#pragma once

// One solution on one input.

#include "judge/judge.hpp"
#include "judge/ruling.hpp"

namespace umpire {

struct Test {
  std::string input;
  std::string answer;
  std::shared_ptr<const CaseSettings> settings;
  /// Put in the solution's working folder.
  Files files;
};

Test test_of(const Case& stored);

/// A test that is not one of the package's. It takes the validator arguments of the hidden tests.
Test test_from(const Problem& problem, std::string input, std::string answer = "");

struct Trial {
  Ruling ruling;
  /// The output, or what was said in a dialogue.
  std::string output;
  std::string prints;
  Ending ending;
  /// What the validator left.
  Files feedback;

  bool passed() const { return ruling.verdict == Verdict::AC; }
  Metrics metrics() const;
};

/// Runs a solution without looking at its output, so AC means only that it ran to its end.
Trial execute(const Solution& solution, const Test& test, const CaseLimits& limits);

/// Runs and judges. A borderline TLE is run again, alone.
Trial run_trial(Judge& judge, const Solution& solution, const Test& test, const CaseLimits& limits);

/// The model's output for an input. Throws UserError if the model fails on it.
std::string model_answer(Judge& judge, const Test& test);

Evidence evidence_of(const Problem& problem, const Test& test, const Trial& trial);

}  // namespace umpire
