#pragma once

#include "gradebook/insights.hpp"
#include "gradebook/match/matching.hpp"

namespace umpire {

/// A class's report, and how much of it had to be graded.
struct ClassOutcome {
  /// Its results are read from the journal, which must outlive it.
  Report report;
  /// In attempts.
  size_t graded_now = 0;
  size_t from_journal = 0;
  bool has_judge_error = false;
};

/// The matching alone, with SKIP for the verdict of each last attempt.
Report ungraded_report(const OpenProblems& problems, Isolation isolation, const Matching& matching);

/// Adds what a dry run can say of attempts and lateness, which is what holds if the last attempt counts.
void remark_on_last_attempts(const Matching& matching, const Policy& policy, Report& report);

/// Every attempt is graded, so that another policy needs no grading. `ungraded` is from ungraded_report().
ClassOutcome grade_class(const OpenProblems& problems, ThreadPool& pool, Report ungraded, const Matching& matching,
                         const Policy& policy, Journal& journal, const ClassOptions& options,
                         const SimilarityOptions& similarity);

/// Whether some grade is not yet what it should be: work that came has none, its lateness is unknown, or it found
/// no place in the sheet.
bool is_unsettled(const Report& report);

}  // namespace umpire
