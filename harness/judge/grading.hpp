#pragma once

#include "judge/sweep.hpp"
#include "judge/trial.hpp"

namespace umpire {

struct GradeOptions {
  /// Goes on in a group that has failed. The score is the same either way.
  bool all_cases = false;
  /// In place of the judge's own.
  std::optional<CaseLimits> limits;
  bool compare_with_model = true;
  /// Off where the caller reports progress over many submissions.
  bool report_progress = true;
  std::optional<SweepRequest> sweep;
};

struct Graded {
  Result result;
  /// Every group of the problem, the root first.
  std::vector<GroupResult> groups;
};

/// Grades on the problem's tests, then sweeps if asked. A failure of ours is a JE result; the
/// package's or the user's throws UserError.
Graded grade(Judge& judge, const Submission& submission, const GradeOptions& options = {});

struct NamedTest {
  std::string name;
  Test test;
};

/// Runs tests that earn no points, and keeps the evidence of each.
Result try_tests(Judge& judge, const Submission& submission, const std::vector<NamedTest>& tests);

}  // namespace umpire
