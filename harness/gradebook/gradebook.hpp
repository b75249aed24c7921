#pragma once

#include "gradebook/journal.hpp"
#include "gradebook/matching.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

struct ClassOptions {
  AssessOptions grading;
  std::string language;
  /// Ignores what the journal already has.
  bool regrade = false;
};

using OpenProblems = std::vector<std::unique_ptr<OpenProblem>>;

struct ClassOutcome {
  /// Its results are read from the journal, which must outlive it.
  Report report;
  size_t graded_now = 0;
  bool has_judge_error = false;
};

/// `ungraded` is from ungraded_report().
ClassOutcome grade_class(const OpenProblems& problems, ThreadPool& pool, Report ungraded, const Matching& matching,
                         Journal& journal, const ClassOptions& options);

/// The matching alone, with SKIP for each verdict.
Report ungraded_report(const OpenProblems& problems, Isolation isolation, const Matching& matching,
                       const std::string& language);

struct SentText {
  std::string student;
  std::string problem;
  std::string file;
  /// Empty if it has no text.
  std::string digest;
};

/// Adds a remark for each text that several students sent.
void point_out_identical(const std::vector<SentText>& sent, Report& report);

/// Whether some student's work for a problem could not be graded, as opposed to being absent.
bool has_ungraded_work(const Report& report);

/// Where each student's page goes.
std::vector<fs::path> feedback_files(const std::vector<Student>& students, const fs::path& folder);

/// A page for each student, with nothing of any other and nothing of the hidden tests.
void write_feedback(const Report& report, const Locale& locale, const fs::path& folder);

}  // namespace umpire
