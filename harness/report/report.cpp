#include "report/report.hpp"

#include <array>

#include "sandbox/isolation.hpp"
#include "support/resources.hpp"

namespace umpire {

ProblemInfo info_of(const Problem& problem, const Locale& locale) {
  return {problem.id, problem.title(locale.id()), problem.groups[0].max_score, problem.digest};
}

std::string name_of(Check::Status status) {
  return std::array{"passed", "failed", "warning", "skipped"}.at(static_cast<size_t>(status));
}

void Strength::add(const Strength& other) {
  mutants += other.mutants;
  killed += other.killed;
  survivors.insert(survivors.end(), other.survivors.begin(), other.survivors.end());
}

void Report::hold_results(std::vector<Result> results) {
  result_count = results.size();
  result_at = [held = std::make_shared<const std::vector<Result>>(std::move(results))](size_t index) {
    return held->at(index);
  };
}

void Report::for_each_result(const std::function<void(const Result&)>& visit) const {
  for (size_t index = 0; index < result_count; ++index) visit(result_at(index));
}

double Report::full_marks() const {
  double most = 0;
  for (const ProblemInfo& problem : problems) most += problem.weight.value_or(problem.max_score);
  return most;
}

Report new_report(const std::string& command, Isolation isolation) {
  return {command, std::string(umpire_version()), name_of(isolation)};
}

}  // namespace umpire
