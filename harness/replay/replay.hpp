#pragma once

// Grades a backup's submissions again. Ours never depends on the site's verdict on the same submission.

#include "gradebook/journal.hpp"
#include "library/library.hpp"
#include "library/problem_maker.hpp"
#include "report/report.hpp"

namespace umpire {

/// Which of a backup's submissions are replayed.
struct ReplayChoice {
  /// Numbers or names of problems; empty for all.
  Strings only;
  /// 0 for all of those.
  size_t sample = 0;
  uint64_t seed = 1;
  /// Ignores what the journal already has.
  bool regrade = false;
};

/// What a replay needs of the machine.
struct ReplayMeans {
  const ProblemMaker& maker;
  /// Makes a problem ready for grading. Throws UserError.
  std::function<Problem(Problem)> prepare;
  Executor& executor;
  ThreadPool& pool;
  Cache& cache;
  Isolation isolation;
  Request request;
};

/// A replay's report, whose results are read from the journal, and how many of them it had already.
struct Replayed {
  Report report;
  size_t from_journal = 0;
};

/// Every chosen submission gets a result: SKIP, with the reason, if it cannot be graded. Throws UserError if the choice
/// names a problem that the backup has no submission to.
Replayed replay_backup(const Library& library, const SourceIndex& backup, const ReplayChoice& choice,
                       const ReplayMeans& means, Journal& journal);

}  // namespace umpire
