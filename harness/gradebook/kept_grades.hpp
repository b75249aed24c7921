#pragma once

#include "gradebook/journal.hpp"
#include "gradebook/match/student_work.hpp"

namespace umpire {

/// How each attempt is graded, and whether a grade in the journal may stand.
struct ClassOptions {
  AssessOptions grading;
  /// Ignores what the journal already has.
  bool regrade = false;
  /// For feedback: why each failed, as far as that tells of no hidden test.
  bool diagnoses = false;
};

/// A result in the journal.
struct Kept {
  std::string key;
  /// A judge error is not journalled, so that the next run tries again.
  std::shared_ptr<Result> failure;
  bool is_new = false;
};

Result read_kept(const Journal& journal, const Kept& kept);

/// Grades what the journal does not have yet. Safe to use from several threads.
class KeptGrades {
 public:
  KeptGrades(const OpenProblems& problems, Journal& journal, const ClassOptions& options, bool is_unconfined);

  Kept grade(size_t problem, const Submission& submission);
  /// Goes on past each failure, and sweeps nothing.
  Kept grade_every_case(size_t problem, const Submission& submission);
  /// Any other result, under a key that covers all that it depends on.
  Kept keep(const std::string& key, const std::function<Result()>& make);
  Result read(const Kept& kept) const { return read_kept(journal_, kept); }

  /// Lets the journal drop what this run has not asked for.
  void shed_the_rest() const { journal_.shed_all_but(keys_); }

 private:
  /// How one problem is graded, in the usual way and on every case.
  struct Conditions {
    AssessOptions options;
    AssessOptions every_case;
    std::string digest;
    std::string every_case_digest;
  };
  Kept assess(size_t problem, const Submission& submission, const AssessOptions& options,
              const std::string& conditions);
  Kept with_diagnosis(size_t problem, const Submission& submission, const Kept& graded);

  const OpenProblems& problems_;
  Journal& journal_;
  const ClassOptions& options_;
  std::vector<Conditions> conditions_;
  std::mutex mutex_;
  Strings keys_;
};

}  // namespace umpire
