#pragma once

#include "judge/grading.hpp"
#include "practice/session.hpp"
#include "report/report.hpp"

namespace umpire {

/// Grades the attempts of one session.
class Practice {
 public:
  Practice(Court& court, Session session) : court_(court), session_(std::move(session)) {}

  const Session& session() const { return session_; }
  Judge& judge_of(const std::string& problem);

  /// Grades a recorded attempt on the hidden tests, and keeps and returns what the learner may see.
  Result grade_attempt(const StoredAttempt& attempt);
  /// The attempts so far. One that a crash or a judge error left ungraded is graded first.
  std::vector<Attempt> timeline();
  /// A report with the problems and the timeline, and no results.
  Report standing();
  /// Ends the session. The review reveals each best attempt's failures and sweeps it; it is made once.
  Report finish();

 private:
  Submission submission_of(const StoredAttempt& attempt);
  Result review_attempt(const StoredAttempt& attempt);

  Court& court_;
  Session session_;
  std::map<std::string, std::unique_ptr<Judge>> judges_;
};

/// Puts the model solution in the problem's folder, without overwriting anything. Empty if there is none.
fs::path offer_model(const Session& session, const ProblemInfo& problem);

}  // namespace umpire
