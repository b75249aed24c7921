#pragma once

// From the cases' verdicts to the groups' and the whole. Nothing here starts a process.

#include <functional>

#include "judge/result.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// What one case counts for in its group.
struct Mark {
  Verdict verdict = Verdict::SKIP;
  double score = 0;
  /// Only under Scheme::as_given: a validator gave the score, which stands whatever the verdict.
  bool is_validators = false;
};

/// The verdict and the score of every group, folded from the cases' marks.
struct Scorecard {
  /// One for each of the problem's groups. The root's is the package's own view of the whole.
  std::vector<GroupResult> groups;
  /// False for a case that comes after its group has stopped, whether or not it was run.
  std::vector<bool> counted;
  /// Not AC if a failed case cost points, even where a package's grader forgives it.
  Verdict verdict = Verdict::AC;
};

using CustomGrader = std::function<Mark(const Group&, const std::vector<Mark>&)>;

/// Folds in package order, so that neither the order of running nor extra cases run can change it.
Scorecard fold_marks(const Problem& problem, const std::vector<Mark>& marks, const CustomGrader& grader = {});

/// Why the whole is not the sum of its groups; empty if it is.
Message explain_total(const Problem& problem, const std::vector<GroupResult>& groups);

/// The ranges of cases that fold_marks() is sure not to count, once this case has failed.
std::vector<std::pair<size_t, size_t>> cases_cut_off_by(const Problem& problem, size_t failed_case, Verdict verdict);

/// An order for running cases that takes turns among groups, so that little is run in vain after a failure.
std::vector<size_t> running_order(const Problem& problem);

}  // namespace umpire
