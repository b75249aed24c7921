#include "gradebook/course_sheet.hpp"

#include <set>
#include <span>

#include "gradebook/clock_time.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostRowsAboveHeadings = 10;

using Rows = std::span<const TableRow>;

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

/// The maximum comes right after the grade. Grades may all be equal too, so the last such column is the one.
std::optional<size_t> moodle_grade_column(const Strings& headings, Rows rows) {
  std::optional<size_t> found = column_headed(headings, {"grade", "성적", "bewertung", "calificacion"});
  if (found) return found;
  const auto may_be_grade = [](const std::string& cell) { return cell.empty() || sheet_number(cell); };
  for (size_t i = 1; i + 1 < headings.size(); ++i) {
    if (!maximum_in(rows, i + 1).empty() && count_cells(rows, i, may_be_grade) == rows.size()) found = i;
  }
  return found;
}

/// Moodle has the time of submission before that of grading.
std::optional<size_t> first_column_of_times(const Strings& headings, Rows rows, size_t from) {
  const auto has_year = [](const std::string& cell) {
    static const Pattern time(R"(\b20\d\d\b.*\d:\d\d)");
    return cell.size() < 80 && time.found_in(cell);
  };
  for (size_t i = from; i < headings.size(); ++i) {
    if (count_cells(rows, i, has_year) > 0 && fold_name(headings[i]) != "lastmodifiedgrade") return i;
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
  if (word.empty() || !word_in(headings[account]).empty() ||
      count_cells(rows, account, [&](const std::string& cell) { return word_in(cell) == word; }) < rows.size())
    return {};
  const std::optional<size_t> grade = moodle_grade_column(headings, rows);
  const bool has_scale = column_headed(headings, {"scale", "척도", "skala", "escala"}).has_value();
  if (!grade && !has_scale && !has({"participant", "참가자", "참여자"}, fold_name(word))) return {};
  CourseSheet sheet{.site = CourseSite::moodle, .account_column = account};
  if (grade && !has_scale) {
    const size_t maximum = column_headed(headings, {"maximumgrade"}).value_or(*grade + 1);
    sheet.grades = {{*grade, headings[*grade], maximum_in(rows, maximum)}};
  }
  sheet.status_column = column_headed(headings, {"status", "상태"});
  std::set<std::string> seconds;
  for (const TableRow& row : rows) seconds.insert(cell_at(row.cells, 1));
  if (account == 0 && sheet.status_column != 1 && grade != 1 && 2 * seconds.size() >= rows.size())
    sheet.name_column = 1;
  sheet.time_column = column_headed(headings, {"lastmodifiedsubmission"});
  if (!sheet.time_column) sheet.time_column = first_column_of_times(headings, rows, grade.value_or(0) + 1);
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
  return found.empty() ? "" : std::string(found[2]);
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
