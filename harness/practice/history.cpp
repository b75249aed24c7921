#include "practice/history.hpp"

#include "practice/practice.hpp"
#include "problem/load.hpp"
#include "support/digest.hpp"

namespace umpire {

std::string key_of_place(const fs::path& folder) { return digest_of(folder.string()).substr(0, 12); }

std::string key_of_package(const fs::path& package) {
  return is_built_in(package) ? package.filename().string() : key_of_place(package);
}

std::string key_of_problem(const Session& session, const SessionProblem& problem) {
  if (problem.package.empty()) return problem.id;
  return problem.relative_package.empty() ? problem.package
                                          : key_of_place(fs::weakly_canonical(session.package_of(problem)));
}

std::vector<Attempt> add_to_history(History& history, const Session& session) {
  std::vector<Attempt> attempts;
  for (const StoredAttempt& stored : session.attempts()) {
    if (!stored.result) continue;
    const Attempt& attempt = attempts.emplace_back(summary_of(stored, *stored.result));
    history[key_of_problem(session, session.problem_named(stored.problem))].push_back(
        {session.began_at + attempt.seconds, attempt.verdict == Verdict::AC && !attempt.is_late && !attempt.is_refuted,
         attempt.tested});
  }
  mark_those_that_count(attempts);
  return attempts;
}

}  // namespace umpire
