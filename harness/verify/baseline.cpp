#include <set>

#include "verify/verify.hpp"

namespace umpire {
namespace {

/// By problem and submission: the grade of the whole, under "", and of each group.
using Grades = std::map<std::pair<std::string, std::string>, std::map<std::string, std::string>>;

Grades grades_in(const Report& report) {
  Grades grades;
  report.for_each_result([&](const Result& result) {
    auto& parts = grades[{result.problem, result.submission}];
    parts[""] = name_of(result.verdict) + " " + format_number(result.score);
    for (const GroupResult& group : result.groups)
      parts[group.name] = name_of(group.verdict) + " " + format_number(group.score);
  });
  return grades;
}

std::string grade_of(const std::map<std::string, std::string>& parts, const std::string& name) {
  return parts.contains(name) ? parts.at(name) : "absent";
}

}  // namespace

std::vector<Check> changes_since(const Report& baseline, const Report& current, const VerifyOptions& options) {
  Grades before = grades_in(baseline);
  Grades after = grades_in(current);
  std::set<std::string> verified;
  for (const ProblemInfo& problem : current.problems) verified.insert(problem.id);
  for (const auto& [key, parts] : before) {
    const bool is_covered = options.checks_every_problem || verified.contains(key.first);
    if (is_covered && options.selects(key.first, key.second)) after.try_emplace(key);
  }
  std::set<std::pair<std::string, std::string>> skipped;
  for (const Check& check : current.checks) {
    if (check.status == Check::Status::skipped) skipped.emplace(check.problem, check.name);
  }
  std::vector<Check> changes;
  for (const auto& [key, parts] : after) {
    const auto& earlier = before[key];
    if (earlier == parts) continue;
    Strings lines = {"was " + grade_of(earlier, "") + ", now " + grade_of(parts, "")};
    for (const auto& [name, grade] : parts) {
      if (!name.empty() && !earlier.empty() && grade != grade_of(earlier, name))
        lines.push_back(name + " was " + grade_of(earlier, name) + ", now " + grade);
    }
    const bool fails = options.fails_on_change && !skipped.contains(key);
    changes.push_back({"baseline", key.first + " " + key.second + " changed",
                       fails ? Check::Status::failed : Check::Status::warning, join(lines, "\n"), ""});
  }
  if (changes.empty())
    changes.push_back({"baseline", "verdicts and scores", Check::Status::passed, "are as they were", ""});
  return changes;
}

}  // namespace umpire
