#include "report/csv.hpp"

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

void write_students(const Report& report, const std::function<void(const Strings&)>& write_row) {
  const bool has_ids = std::any_of(report.students.begin(), report.students.end(),
                                   [](const Student& student) { return !student.id.empty(); });
  Strings row = {"student"};
  if (has_ids) row.emplace_back("id");
  for (const ProblemInfo& problem : report.problems) row.push_back(csv_text(problem.id));
  row.emplace_back("total");
  for (const ProblemInfo& problem : report.problems) row.push_back(csv_text(problem.id + " verdict"));
  write_row(row);

  const GradeGrid grid = grade_grid(report);
  for (const Student& student : report.students) {
    row = {csv_text(student.name)};
    if (has_ids) row.push_back(csv_text(student.id));
    Strings verdicts;
    for (const ProblemInfo& problem : report.problems) {
      const auto cell = grid.find({student.name, problem.id});
      row.push_back(cell == grid.end() || cell->second.verdict == Verdict::JE ? "" : csv_number(cell->second.score));
      verdicts.push_back(cell == grid.end() ? "missing" : name_of(cell->second.verdict));
    }
    row.push_back(csv_number(student.total));
    append(row, verdicts);
    write_row(row);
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
  write_row({"problem", "submission", "language", "form", "verdict", "score", "max_score", "message"});
  report.for_each_result([&](const Result& result) {
    write_row({csv_text(result.problem), csv_text(result.submission), csv_text(result.language), csv_text(result.form),
               name_of(result.verdict), csv_number(result.score), csv_number(result.max_score),
               csv_text(locale(result.message))});
  });
}

}  // namespace umpire
