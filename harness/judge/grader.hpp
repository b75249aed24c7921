#pragma once

#include "judge/case_runs.hpp"
#include "judge/forms.hpp"

namespace umpire {

/// How one grade differs from the usual.
struct GradeOptions {
  /// Goes on in a group that has failed. The score is the same either way.
  bool all_cases = false;
  /// In place of the problem's own.
  std::optional<CaseLimits> limits;
  /// Off where the caller reports progress over many submissions.
  bool reports_cases = true;
  /// Globs of the only cases to run; empty for all.
  Strings scopes;
};

/// A result, with what later steps need of the work behind it.
struct Graded {
  Result result;
  /// Every group of the problem, the root first.
  std::vector<GroupResult> groups;
  /// In the form that counts. It has no program if the grade is a judge error from before the build.
  Solution solution;
  std::vector<FailedTest> failures;
  /// The first that a sweep found, whole.
  std::optional<FailedTest> counterexample;
  /// A few of each kind of the inputs that a search tried, and its longest.
  Strings searched;
  /// It is a judge error because this machine lacks its language.
  bool lacks_toolchain = false;
};

/// A test that earns no points, such as one of a learner's own.
struct NamedTest {
  std::string name;
  Test test;
  /// Unjudged where nothing gives its answer.
  Output output = Output::judged;
  /// As in Evidence.
  bool is_for_judges = false;
};

/// Grades submissions on one problem's tests. A failure of ours is a JE result; the package's or the user's throws
/// UserError. Safe to use from several threads.
class Grader {
 public:
  Grader(TestRunner& runner, ThreadPool& pool, AnswerChecker& checker)
      : runner_(runner), pool_(pool), checker_(checker) {}

  /// Before any language's extra. Infers the time limit, once, if there is none.
  const CaseLimits& limits();

  /// In the form that does best. Any that were not tried are left in `choices`.
  Graded grade(FormChoices& choices, const GradeOptions& options = {});
  Graded grade(const Submission& submission, const GradeOptions& options = {});
  Graded grade_as(const Submission& submission, Solution solution, const GradeOptions& options = {});
  /// Runs tests that earn no points, and keeps the evidence of each. Those after a time-out are skipped.
  Graded try_tests(const Submission& submission, const std::vector<NamedTest>& tests);

 private:
  Graded in_best_form(FormChoices& choices, const std::function<Test()>& probe, const std::optional<CaseLimits>& given,
                      const std::function<Graded(Solution)>& grade_one);

  TestRunner& runner_;
  ThreadPool& pool_;
  AnswerChecker& checker_;
  OncePerKey<CaseLimits> limits_;
};

}  // namespace umpire
