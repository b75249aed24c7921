#include "report/class_phrases.hpp"

#include "report/phrases.hpp"

namespace umpire {

Message GradeCell::status() const {
  if (result_index) return name_of(verdict);
  return score ? say("by hand") : is_ungraded ? say("ungraded") : say("missing");
}

GradeGrid grade_grid(const Report& report) {
  std::map<std::pair<std::string, std::string>, GradeCell> cells;
  size_t index = 0;
  report.for_each_result([&](const Result& result) {
    cells[{result.student, result.problem}] = {
        index++, result.verdict, result.verdict == Verdict::JE ? std::nullopt : std::optional(result.score),
        grade_caveat(result)};
  });
  GradeGrid grid;
  for (const Student& student : report.students) {
    std::vector<GradeCell>& row = grid.emplace_back();
    for (const ProblemInfo& problem : report.problems) {
      GradeCell& cell = row.emplace_back(cells[{student.name, problem.id}]);
      if (const PolicyGrade* grade = student.grade_for(problem.id)) cell.score = grade->score;
      cell.is_ungraded = has(student.ungraded, problem.id) || (cell.result_index && !cell.score);
    }
  }
  return grid;
}

std::string lateness_text(const PolicyGrade& grade) {
  if (!grade.late_seconds) return grade.is_late ? "marked late" : "";
  const auto minutes = static_cast<int64_t>(std::ceil(std::clamp(*grade.late_seconds, 0.0, 1e12) / 60));
  Strings parts;
  for (const auto& [count, unit] : {std::pair(minutes / 1440, "d"), {minutes / 60 % 24, "h"}, {minutes % 60, "min"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, unit));
  }
  return join(parts, " ");
}

std::string adjustment_text(const Adjustment& adjustment) {
  return (adjustment.points < 0 ? "" : "+") + format_number(adjustment.points) + " (" + adjustment.reason + ")";
}

bool is_remarkable(const PolicyGrade& grade) {
  return grade.is_late || grade.attempt != grade.attempts ||
         std::any_of(grade.adjustments.begin(), grade.adjustments.end(),
                     [](const Adjustment& adjustment) { return adjustment.kind != "weight"; });
}

std::string similarity_text(double similarity) { return fmt::format("{:.2f}", similarity); }

}  // namespace umpire
