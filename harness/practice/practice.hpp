#pragma once

#include "practice/session.hpp"
#include "report/report.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// How a session's review looks for counterexamples.
struct PracticeOptions {
  /// For the sweeps of all the problems together.
  double review_seconds = 20;
  /// Where there are rules, searches even if the inputs could be listed, which takes seconds and much memory.
  bool prefers_search = false;
  /// Is given each grade with what is hidden still in it, before the rest is recorded. A judge error is given too.
  std::function<void(const StoredAttempt&, const Result&)> keep_whole;
  /// Gives it back.
  std::function<std::optional<Result>(const StoredAttempt&)> recall_whole;
};

/// Grades the attempts of one session.
class Practice {
 public:
  /// Makes a package ready for grading.
  using Opener = std::function<std::unique_ptr<OpenProblem>(const std::string& package)>;

  Practice(Session session, Opener open, Isolation isolation, Locale locale, PracticeOptions options = {})
      : session_(std::move(session)),
        open_(std::move(open)),
        isolation_(isolation),
        locale_(std::move(locale)),
        options_(std::move(options)) {}

  const Session& session() const { return session_; }
  Isolation isolation() const { return isolation_; }
  OpenProblem& opened(const std::string& problem);

  /// Grades a recorded attempt on the hidden tests, and keeps and returns what the learner may see.
  Result grade_attempt(const StoredAttempt& attempt);
  /// The attempts so far. One that a crash or a judge error left ungraded is graded first.
  std::vector<Attempt> timeline();
  /// A report with the problems and the timeline, and no results.
  Report standing();
  /// Ends the session. The review reveals each best attempt's failures and sweeps it; it is made once.
  Report finish();
  /// In daily practice, the same for one graded attempt, which is also made once. Throws UserError in a timed test.
  Result review_at_once(const StoredAttempt& attempt);

 private:
  /// Why its package cannot be read, as when it has been deleted; else empty.
  Message fault_of(const std::string& problem);
  /// If the review found a counterexample, this marks the attempt that it is of.
  bool mark_if_refuted(const Result& reviewed, const Attempt& attempt) const;
  /// The same input may show the problem's other accepted attempts to be wrong too.
  void try_on_others(const Counterexample& example, const Attempt& reviewed, const std::vector<Attempt>& attempts);
  Submission submission_of(const StoredAttempt& attempt);
  Result review_attempt(const StoredAttempt& attempt, double seconds);

  Session session_;
  Opener open_;
  Isolation isolation_;
  Locale locale_;
  PracticeOptions options_;
  std::map<std::string, std::unique_ptr<OpenProblem>> problems_;
};

Attempt summary_of(const StoredAttempt& stored, const Result& result);

/// For each problem, the best that was made in time and graded; of equal ones, the latest.
void mark_those_that_count(std::vector<Attempt>& attempts);

/// Puts the model solution in the problem's folder, without overwriting anything. Empty if there is none.
fs::path offer_model(const Session& session, const ProblemInfo& problem);

}  // namespace umpire
