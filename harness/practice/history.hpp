#pragma once

// What a learner has tried, over all their sessions.

#include "practice/session.hpp"
#include "report/report.hpp"

namespace umpire {

/// One graded attempt, as far as progress goes.
struct PastTry {
  /// In seconds since 1970.
  double at = 0;
  /// It was accepted in time, and no review has shown it to be wrong.
  bool solves = false;
  Tested tested = Tested::full;
};

/// By the problem's key.
using History = std::map<std::string, std::vector<PastTry>>;

/// Stands for a folder in a request.
std::string key_of_place(const fs::path& folder);
/// Stands for a problem in a link, and lasts: a built-in one's id, a name in the library, or the key of a place.
std::string key_of_package(const fs::path& package);
std::string key_of_problem(const Session& session, const SessionProblem& problem);

/// Adds the session's graded attempts, and gives them. Throws UserError.
std::vector<Attempt> add_to_history(History& history, const Session& session);

}  // namespace umpire
