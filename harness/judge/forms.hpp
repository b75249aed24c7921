#pragma once

// The one place that decides whether a submission is run as a function or as a program.

#include "judge/test_runner.hpp"

namespace umpire {

/// The ways in which a submission can be run, the likeliest first: as a function just as it is written; as one without
/// its test calls; as a program. What it defines is for its language's tools to say, and whether it is a program that
/// solves the problem shows in whether it reads its input.
class FormChoices {
 public:
  /// Throws UserError if the submission asks for a form that the problem does not have.
  FormChoices(TestRunner& runner, Submission submission);

  const Submission& submission() const { return submission_; }
  /// Its build may have failed, and then says why.
  Solution first();
  bool may_have_more() const { return may_skip_tests_ || may_be_program_; }
  /// The next that builds, if there is one. `failed_to_load` is whether the first crashed before any call; a program is
  /// tried on `probe`.
  std::optional<Solution> next(bool failed_to_load, const Test& probe, const CaseLimits& limits);

 private:
  Solution build(Form form);

  TestRunner& runner_;
  Submission submission_;
  bool may_skip_tests_ = false;
  bool has_tests_ = false;
  bool may_be_program_ = false;
};

/// Whether a grade in one form is to replace that in an earlier one.
bool does_better(const Result& later, const Solution& later_solution, const Result& earlier);

}  // namespace umpire
