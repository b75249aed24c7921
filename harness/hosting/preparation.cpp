#include "hosting/preparation.hpp"

#include "judge/input_validation.hpp"

namespace umpire {

LoadedProblems prepare_problems(HostRecord& record, const Judging& judging, const Request& request) {
  LoadedProblems problems;
  for (SessionProblem& listed : record.problems) {
    // The folder may have been moved, with the packages beside it.
    const std::string package = Session{record.folder}.package_of(listed);
    if (!listed.package.empty()) listed.package = fs::weakly_canonical(package).string();
    const std::unique_ptr<OpenProblem> open = judging.open(package, request);
    for (const fs::path& validator : open->problem.output_validators) open->runner.tool(validator);
    Strings skipped;
    runnable_input_validators(open->runner, skipped);
    auto problem = std::make_shared<Problem>(open->problem);
    problem->id = listed.id;
    if (problem->limits.time_seconds == 0) {
      const std::string& digest = problem->digest;
      if (!record.time_limits.contains(digest)) record.time_limits[digest] = open->grader.limits().time_seconds;
      problem->limits.time_seconds = record.time_limits.at(digest);
    }
    problems[listed.id] = std::move(problem);
  }
  return problems;
}

}  // namespace umpire
