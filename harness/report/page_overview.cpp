#include "report/page_data.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kScoreBands = 10;
constexpr size_t kMostFailedShown = 6;

PageData tile(const std::string& label, const std::string& value) {
  return page_object({{"label", label}, {"value", value}});
}

double highest_total(const Report& report) {
  double most = 0;
  for (const ProblemInfo& problem : report.problems) most += problem.max_score;
  if (std::isfinite(most)) return most;
  most = 0;
  for (const Student& student : report.students) most = std::max(most, student.total);
  return most;
}

PageData student_row(const Report& report, const GradeGrid& grid, const Student& student, double most,
                     const Locale& locale) {
  const auto cell_of = [&](const ProblemInfo& problem) {
    const auto cell = grid.find({student.name, problem.id});
    if (cell == grid.end()) return page_object({{"score", false}});
    return page_object({{"score", format_number(cell->second.score)},
                        {"verdict", name_of(cell->second.verdict)},
                        {"caveat", page_text(locale(cell->second.caveat))},
                        {"index", std::to_string(cell->second.result_index)}});
  };
  return page_object({{"name", page_text(student.name)},
                      {"id", page_text(student.id)},
                      {"cells", page_list(report.problems, cell_of)},
                      {"total", format_number(student.total)},
                      {"share", percent_of(student.total, most)}});
}

PageData distribution(const Report& report, double most) {
  std::vector<size_t> counts(kScoreBands + 1);
  for (const Student& student : report.students)
    ++counts[most > 0
                 ? static_cast<size_t>(std::clamp(student.total / most * kScoreBands + 1e-9, 0.0, 1.0 * kScoreBands))
                 : 0];
  const auto tallest = static_cast<double>(*std::max_element(counts.begin(), counts.end()));
  double band = 0;
  return page_list(counts, [&](size_t count) {
    return page_object({{"from", format_number(std::round(band++ * most) / kScoreBands)},
                        {"count", page_text(count > 0 ? std::to_string(count) : "")},
                        {"share", percent_of(static_cast<double>(count), tallest)}});
  });
}

PageData most_failed(const Report& report) {
  std::map<std::string, size_t> failures;
  std::map<std::string, std::string> inputs;
  report.for_each_result([&](const Result& result) {
    for (const CaseResult& test : result.cases) {
      if (!is_failure(test.verdict) || result.verdict == Verdict::CE) continue;
      ++failures[result.problem + " " + test.name];
      if (test.evidence) inputs[result.problem + " " + test.name] = excerpt(trim(test.evidence->input), 40);
    }
  });
  std::vector<std::pair<std::string, size_t>> ranked(failures.begin(), failures.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  ranked.resize(std::min(ranked.size(), kMostFailedShown));
  return page_list(ranked, [&](const auto& entry) {
    return page_object(
        {{"name", page_text(entry.first)},
         {"input", page_text(inputs[entry.first])},
         {"count", std::to_string(entry.second)},
         {"share", percent_of(static_cast<double>(entry.second), static_cast<double>(ranked[0].second))}});
  });
}

void add_class(PageData& data, const Report& report, const Locale& locale) {
  const GradeGrid grid = grade_grid(report);
  const double most = highest_total(report);
  std::vector<double> totals;
  double sum = 0;
  size_t missing = 0;
  for (const Student& student : report.students) {
    sum += totals.emplace_back(student.total);
    missing += student.missing.size();
  }
  std::sort(totals.begin(), totals.end());
  const size_t count = totals.size();
  const auto accepted =
      std::count_if(grid.begin(), grid.end(), [](const auto& cell) { return cell.second.verdict == Verdict::AC; });
  data.set("tiles",
           kainjow::mustache::list{
               tile(locale(say("students")), std::to_string(count)),
               tile(locale(say("mean")), score_text(std::round(10 * sum / static_cast<double>(count)) / 10, most)),
               tile(locale(say("median")), format_number((totals[(count - 1) / 2] + totals[count / 2]) / 2)),
               tile(locale(say("accepted")), fmt::format("{} / {}", accepted, grid.size())),
               tile(locale(say("missing")), std::to_string(missing))});
  data.set("class", page_object({{"students", page_list(report.students,
                                                        [&](const Student& student) {
                                                          return student_row(report, grid, student, most, locale);
                                                        })},
                                 {"distribution", distribution(report, most)},
                                 {"most_failed", most_failed(report)}}));
}

void add_session(PageData& data, const SessionReview& session, const Locale& locale) {
  double total = 0;
  for (const Attempt& attempt : session.attempts) total += attempt.counts ? attempt.score : 0;
  data.set("tiles", kainjow::mustache::list{tile(locale(say("total")), format_number(total)),
                                            tile(locale(say("attempts")), std::to_string(session.attempts.size())),
                                            tile(locale(say("time")), clock_text(session.used_seconds) + " / " +
                                                                          clock_text(session.minutes * 60))});
  data.set("has_attempts", !session.attempts.empty());
  data.set("attempts", page_list(session.attempts, [&](const Attempt& attempt) {
             return page_object({{"number", std::to_string(attempt.number)},
                                 {"at", clock_text(attempt.seconds)},
                                 {"problem", page_text(attempt.problem)},
                                 {"verdict", name_of(attempt.verdict)},
                                 {"score", score_text(attempt.score, attempt.max_score)},
                                 {"caveat", page_text(locale(attempt_caveat(attempt)))},
                                 {"late", attempt.is_late},
                                 {"counts", attempt.counts}});
           }));
}

Message page_title(const Report& report) {
  if (report.is_gradebook()) return say("Gradebook");
  if (report.session) return say("Practice review");
  if (report.command == "feedback" && !report.students.empty()) return say("Feedback for {}", report.students[0].name);
  return report.checks.empty() ? say("Grading report") : say("Verification");
}

}  // namespace

PageData overview_data(const Report& report, const Locale& locale) {
  PageData data = page_object({{"title", page_text(locale(page_title(report)))},
                               {"version", page_text(report.version)},
                               {"isolation", page_text(report.isolation)},
                               {"has_remarks", !report.remarks.empty()},
                               {"has_checks", !report.checks.empty()},
                               {"has_results", report.result_count > 0}});
  data.set("problems", page_list(report.problems, [](const ProblemInfo& problem) {
             return page_object({{"problem_id", page_text(problem.id)},
                                 {"problem_title", page_text(problem.title)},
                                 {"model_name", page_text(problem.model_name)},
                                 {"model_source", page_text(problem.model_source)}});
           }));
  data.set("remarks", page_list(report.remarks, [](const Remark& remark) {
             return page_object({{"kind", page_text(replace_all(remark.kind, "_", " "))},
                                 {"student", page_text(remark.student)},
                                 {"files", page_text(join(remark.files, "\n"))},
                                 {"text", page_text(remark.text)}});
           }));
  data.set("checks", page_list(report.checks, [](const Check& check) {
             return page_object({{"problem", page_text(check.problem)},
                                 {"name", page_text(check.name)},
                                 {"status", name_of(check.status)},
                                 {"message", page_text(check.message)}});
           }));
  if (report.is_gradebook() && !report.students.empty()) add_class(data, report, locale);
  if (report.session) add_session(data, *report.session, locale);
  return data;
}

}  // namespace umpire
