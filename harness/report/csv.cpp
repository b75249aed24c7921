#include "report/csv.hpp"

#include <set>

#include "report/class_phrases.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string csv_text(const std::string& text) {
  std::string field = printable(text);
  const std::string_view start = trim(field);
  const bool looks_like_formula = !start.empty() && (contains("=+-@", start.substr(0, 1)) || field[0] == '\t');
  if (looks_like_formula) field.insert(0, "'");
  return field.find_first_of(",;\t\"\n") == std::string::npos ? field : '"' + replace_all(field, "\"", "\"\"") + '"';
}

std::string csv_number(double number) { return std::isfinite(number) ? format_number(number) : ""; }

/// They come last, so that the other columns stand where they do without a policy.
Strings policy_fields(const Report& report, const Student& student) {
  Strings fields;
  for (const ProblemInfo& problem : report.problems) {
    const PolicyGrade* found = student.grade_for(problem.id);
    const PolicyGrade grade = found != nullptr ? *found : PolicyGrade{};
    Strings steps;
    for (const Adjustment& adjustment : grade.adjustments)
      steps.push_back(adjustment.kind + " " + adjustment_text(adjustment));
    append(fields, {grade.raw ? csv_number(*grade.raw) : "", lateness_text(grade), csv_text(join(steps, "; "))});
  }
  return fields;
}

void write_students(const Report& report, const std::function<void(const Strings&)>& write_row) {
  const bool has_ids = std::any_of(report.students.begin(), report.students.end(),
                                   [](const Student& student) { return !student.id.empty(); });
  Strings row = {"student"};
  if (has_ids) row.emplace_back("id");
  for (const ProblemInfo& problem : report.problems) row.push_back(csv_text(problem.id));
  row.emplace_back("total");
  for (const ProblemInfo& problem : report.problems) row.push_back(csv_text(problem.id + " verdict"));
  for (const ProblemInfo& problem : report.problems) {
    if (!report.has_policy()) break;
    for (const char* column : {" raw", " late", " adjustments"}) row.push_back(csv_text(problem.id + column));
  }
  std::set<std::string> untested;
  report.for_each_result([&](const Result& result) {
    if (result.is_on_examples_alone()) untested.insert(result.problem);
  });
  if (!untested.empty()) row.emplace_back("graded on examples alone");
  write_row(row);

  const GradeGrid grid = grade_grid(report);
  auto cells = grid.begin();
  for (const Student& student : report.students) {
    row = {csv_text(student.name)};
    if (has_ids) row.push_back(csv_text(student.id));
    for (const GradeCell& cell : *cells) row.push_back(cell.score ? csv_number(*cell.score) : "");
    row.push_back(csv_number(student.total));
    for (const GradeCell& cell : *cells++) row.push_back(cell.status().english());
    if (report.has_policy()) append(row, policy_fields(report, student));
    if (!untested.empty()) row.push_back(csv_text(join({untested.begin(), untested.end()}, " ")));
    write_row(row);
  }
}

void write_pairs(const Report& report, const std::function<void(const Strings&)>& write_row) {
  write_row({"problem", "similarity", "student", "other student", "file", "other file"});
  for (const SimilarPair& pair : report.pairs) {
    write_row({csv_text(pair.problem), fmt::format("{:.4f}", pair.similarity), csv_text(pair.students[0]),
               csv_text(pair.students[1]), csv_text(pair.files[0]), csv_text(pair.files[1])});
  }
}

}  // namespace

std::string csv_table(const std::vector<Strings>& rows) {
  std::string text(kByteOrderMark);
  for (Strings row : rows) {
    std::transform(row.begin(), row.end(), row.begin(), csv_text);
    text += join(row, ",") + "\r\n";
  }
  return text;
}

void write_csv(const Report& report, const Locale& locale, const TextSink& sink) {
  const auto write_row = [&](const Strings& fields) { sink(join(fields, ",") + "\r\n"); };
  sink(kByteOrderMark);
  if (report.is_gradebook()) return write_students(report, write_row);
  if (report.is_similar()) return write_pairs(report, write_row);
  Strings headings = {"problem", "submission", "language", "form", "verdict", "score", "max_score", "message"};
  if (report.is_replay()) append(headings, {"site_verdict", "tested", "smallest_input"});
  write_row(headings);
  report.for_each_result([&](const Result& result) {
    Strings row = {
        csv_text(result.problem),     csv_text(result.submission),
        csv_text(result.language),    csv_text(result.form),
        name_of(result.verdict),      csv_number(result.score),
        csv_number(result.max_score), csv_text(locale(result.message.empty() ? grade_caveat(result) : result.message))};
    const bool has_input = result.sweep && !result.sweep->counterexamples.empty();
    if (report.is_replay())
      append(row, {csv_text(result.site_verdict), result.tested ? name_of(*result.tested) : "",
                   csv_text(has_input ? result.sweep->counterexamples[0].evidence.input : "")});
    write_row(row);
  });
}

}  // namespace umpire
