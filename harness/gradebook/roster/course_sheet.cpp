#include "gradebook/roster/course_sheet.hpp"

#include <set>
#include <span>

#include "gradebook/roster/sheet_dates.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostRowsAboveHeadings = 10;

using Rows = std::span<const TableRow>;
using Places = std::vector<size_t>;

/// The groups are the word for a participant, and the number.
const Pattern& participant_pattern() {
  static const Pattern participant(R"(\A(\pL[^\d@]{2,})(\d+)\z)");
  return participant;
}

std::optional<size_t> column_headed(const Strings& headings, const Strings& names) {
  for (size_t i = 0; i < headings.size(); ++i) {
    if (has(names, fold_accents(headings[i]))) return i;
  }
  return {};
}

size_t count_cells(Rows rows, size_t column, const std::function<bool(const std::string&)>& is_chosen) {
  return static_cast<size_t>(std::count_if(rows.begin(), rows.end(),
                                           [&](const TableRow& row) { return is_chosen(cell_at(row.cells, column)); }));
}

/// The number that all the column's cells have, but for blank ones; or empty.
std::string maximum_in(Rows rows, size_t column) {
  std::set<std::string> cells;
  for (const TableRow& row : rows) cells.insert(cell_at(row.cells, column));
  cells.erase("");
  return cells.size() == 1 && sheet_number(*cells.begin()).value_or(0) > 0 ? *cells.begin() : "";
}

struct GradingColumns {
  size_t time = 0;
  size_t grade = 0;
};

/// In any language the time of grading is headed as "Last modified (grade)" is, and so names the grade's column.
std::optional<GradingColumns> grading_columns(const Strings& headings, Rows rows) {
  static const Pattern qualified(R"(\((.+)\)\z)");
  const auto is_number = [](const std::string& cell) { return sheet_number(cell).has_value(); };
  for (size_t i = 0; i < headings.size(); ++i) {
    const auto found = qualified.find(headings[i]);
    const auto grade = found.empty() ? std::nullopt : column_headed(headings, {fold_accents(std::string(found[1]))});
    if (grade && count_cells(rows, i, is_number) == 0) return GradingColumns{i, *grade};
  }
  return {};
}

/// More than one if nothing tells them apart.
Places moodle_grade_columns(const Strings& headings, Rows rows, const std::optional<GradingColumns>& grading) {
  if (const auto known = column_headed(headings, {"grade", "성적", "bewertung", "calificacion"})) return {*known};
  if (grading) return {grading->grade};
  const auto may_be_grade = [](const std::string& cell) { return cell.empty() || sheet_number(cell); };
  Places found;
  for (size_t i = 1; i + 1 < headings.size(); ++i) {
    if (maximum_in(rows, i + 1).empty() || count_cells(rows, i, may_be_grade) < rows.size()) continue;
    // The maximum comes right after the grade. Grades may all be equal too, so of neighbours the last is the one.
    if (!found.empty() && found.back() == i - 1) found.pop_back();
    found.push_back(i);
  }
  return found;
}

/// A teacher may have added columns that hold one number as well, such as a year.
GradeColumn with_its_maximum(const Strings& headings, Rows rows, size_t grade) {
  static const Pattern two_decimals(R"([.,]\d\d\z)");
  static const Pattern greatest(R"(max|best|최고|최대)");
  Places constant;
  for (size_t i = 0; i < headings.size(); ++i) {
    if (i != grade && !maximum_in(rows, i).empty()) constant.push_back(i);
  }
  const auto prefer = [&](const std::function<bool(size_t)>& fits) {
    if (std::none_of(constant.begin(), constant.end(), fits)) return false;
    std::erase_if(constant, std::not_fn(fits));
    return true;
  };
  bool is_told = prefer([&](size_t i) { return greatest.found_in(fold_accents(headings[i])); });
  is_told |= prefer([&](size_t i) { return contains(fold_accents(headings[i]), fold_accents(headings[grade])); });
  is_told |= prefer([&](size_t i) { return two_decimals.found_in(maximum_in(rows, i)); });
  GradeColumn column{grade, headings[grade]};
  if (constant.size() == 1 && (is_told || constant[0] == grade + 1)) {
    column.maximum = maximum_in(rows, constant[0]);
  } else {
    for (const size_t i : constant) column.doubtful_maxima.push_back(headings[i]);
  }
  return column;
}

bool is_like_a_time(const std::string& cell) {
  static const Pattern clock(R"(\d[:.]\d\d)");
  return cell.size() < 80 && has_year(cell) && clock.found_in(cell);
}

/// Moodle has the time of submission after the grade, and before the time of grading.
std::optional<size_t> submission_time_column(const Strings& headings, Rows rows, size_t grade,
                                             const std::optional<GradingColumns>& grading) {
  if (const auto known = column_headed(headings, {"lastmodifiedsubmission"})) return known;
  const std::string sibling = grading ? headings[grading->time].substr(0, headings[grading->time].find('(') + 1) : "";
  std::optional<size_t> first_after_grade;
  for (size_t i = headings.size(); i-- > 0;) {
    if (grading && i == grading->time) continue;
    if (grading && headings[i].starts_with(sibling)) return i;
    if (i > grade && count_cells(rows, i, is_like_a_time) > 0) first_after_grade = i;
  }
  return first_after_grade;
}

/// Under an unknown heading it shows itself where it matters: Moodle appends an extension to it after a dash.
std::optional<size_t> status_column(const Strings& headings, Rows rows) {
  if (const auto known = column_headed(headings, {"status", "상태", "statut", "estado", "stato"})) return known;
  const auto has_extension = [](const std::string& cell) {
    const size_t dash = cell.find(" - ");
    return dash != std::string::npos && has_year(cell.substr(dash));
  };
  for (size_t i = 0; i < headings.size(); ++i) {
    if (count_cells(rows, i, has_extension) > 0 && count_cells(rows, i, std::mem_fn(&std::string::empty)) == 0)
      return i;
  }
  return {};
}

CourseSheet moodle_sheet(const Strings& headings, Rows rows) {
  const auto word_in = [](const std::string& cell) {
    const auto found = participant_pattern().find(cell);
    return found.empty() ? "" : std::string(found[1]);
  };
  const size_t account = column_headed(headings, {"identifier", "식별자"}).value_or(0);
  const std::string word = rows.empty() ? "" : word_in(cell_at(rows[0].cells, account));
  if (word.empty() || !word_in(headings[account]).empty()) return {};
  const std::optional<GradingColumns> grading = grading_columns(headings, rows);
  const bool is_sure = grading || has({"participant", "참가자", "참여자"}, fold_name(word));
  // Totals or a note may have been added below. In a list of the teacher's own, such a row could be a student's.
  const auto is_footer = [&](const std::string& cell) {
    return is_sure ? word_in(cell) != word : cell.find_first_of("0123456789@") == std::string::npos;
  };
  while (!rows.empty() && is_footer(cell_at(rows.back().cells, account))) rows = rows.first(rows.size() - 1);
  if (count_cells(rows, account, [&](const std::string& cell) { return word_in(cell) == word; }) < rows.size())
    return {};
  const Places grades = moodle_grade_columns(headings, rows, grading);
  const bool has_scale = column_headed(headings, {"scale", "척도", "skala", "escala"}).has_value();
  if (grades.empty() && !has_scale && !is_sure) return {};
  CourseSheet sheet{.site = CourseSite::moodle, .account_column = account, .account_word = word};
  for (const size_t grade : has_scale ? Places{} : grades)
    sheet.grades.push_back(with_its_maximum(headings, rows, grade));
  const size_t grade = grades.empty() ? 0 : grades[0];
  sheet.status_column = status_column(headings, rows);
  std::set<std::string> seconds;
  for (const TableRow& row : rows) seconds.insert(cell_at(row.cells, 1));
  if (account == 0 && sheet.status_column != 1 && grade != 1 && 2 * seconds.size() >= rows.size())
    sheet.name_column = 1;
  sheet.time_column = submission_time_column(headings, rows, grade, grading);
  sheet.due_column = column_headed(
      headings, {"duedate", "종료일시", "마감일시", "마감일", "falligkeitsdatum", "datederemise", "fechadeentrega"});
  for (size_t i = 0; i < grade && !sheet.due_column; ++i) {
    if (i != sheet.status_column && i != sheet.time_column && !(grading && i == grading->time) &&
        count_cells(rows, i, is_like_a_time) > 0)
      sheet.doubtful_due_columns.push_back(i);
  }
  return sheet;
}

CourseSheet canvas_sheet(const Strings& headings, Rows rows) {
  static const Pattern assignment(R"(\(\d+\)\z)");
  const std::optional<size_t> id = column_headed(headings, {"id"});
  const std::optional<size_t> section = column_headed(headings, {"section"});
  if (!id || !section || fold_name(headings[0]) != (id == 1 ? "student" : "lastname")) return {};
  CourseSheet sheet{.site = CourseSite::canvas, .account_column = *id};
  const auto points = std::find_if(rows.begin(), rows.end(),
                                   [](const TableRow& row) { return contains(row.cells[0], "Points Possible"); });
  for (size_t i = *section + 1; i < headings.size(); ++i) {
    const std::string maximum = points == rows.end() ? "" : cell_at(points->cells, i);
    if (assignment.found_in(headings[i]) && (maximum.empty() || sheet_number(maximum)))
      sheet.grades.push_back({i, headings[i], maximum});
  }
  return sheet;
}

}  // namespace

std::string CourseSheet::account_in(const Strings& cells) const {
  const std::string cell = cell_at(cells, account_column);
  if (site != CourseSite::moodle) return site == CourseSite::canvas ? cell : "";
  const auto found = participant_pattern().find(cell);
  return found.empty() || found[1] != account_word ? "" : std::string(found[2]);
}

CourseSheet recognise_sheet(const std::vector<TableRow>& rows) {
  for (size_t heading = 0; heading < std::min(rows.size(), kMostRowsAboveHeadings); ++heading) {
    const Rows rest = Rows(rows).subspan(heading + 1);
    CourseSheet sheet = canvas_sheet(rows[heading].cells, rest);
    if (sheet.site == CourseSite::none) sheet = moodle_sheet(rows[heading].cells, rest);
    sheet.heading_row = heading;
    if (sheet.site != CourseSite::none) return sheet;
  }
  return {};
}

std::optional<double> sheet_number(const std::string& cell) {
  return parse_number(replace_all(cell, ",", contains(cell, ".") ? "" : "."));
}

}  // namespace umpire
