#pragma once

#include "gradebook/download.hpp"
#include "gradebook/roster.hpp"
#include "judge/test_runner.hpp"
#include "report/report.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// What one student handed in for one problem.
struct HandIn {
  std::string student;
  size_t problem = 0;
  const DownloadedFile* file = nullptr;
  /// Headers and classes that the file needs.
  std::vector<const DownloadedFile*> helpers;
  /// "its name", "its signature" and so on.
  std::string matched_by;
};

struct Matching {
  std::vector<Student> students;
  /// In the order of the students, then of the problems.
  std::vector<HandIn> hand_ins;
  std::vector<Remark> remarks;
};

/// Every file ends up in a hand-in or a remark. A `language` is taken for files whose name tells none.
/// There is a runner for each problem. A file is built only if its path leaves a doubt.
Matching match_files(const Download& download, const std::vector<TestRunner*>& runners, ThreadPool& pool,
                     const Roster& roster, const std::string& language);

Submission load_hand_in(const Problem& problem, const HandIn& hand_in, const std::string& language);

}  // namespace umpire
