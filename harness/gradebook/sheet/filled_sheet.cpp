#include "gradebook/sheet/filled_sheet.hpp"

#include "gradebook/sheet/raw_table.hpp"
#include "report/class_phrases.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

std::string bare_title(const GradeColumn& column) { return column.title.substr(0, column.title.rfind('(')); }

std::vector<GradeColumn> columns_where(std::vector<GradeColumn> columns,
                                       const std::function<bool(const GradeColumn&)>& fits) {
  std::erase_if(columns, [&](const GradeColumn& column) { return !fits(column); });
  return columns;
}

std::vector<GradeColumn> columns_called(const std::vector<GradeColumn>& all, const std::string& name) {
  const std::string wanted = fold_name(name);
  std::vector<GradeColumn> found = columns_where(all, [&](const GradeColumn& one) {
    return fold_name(one.title) == wanted || fold_name(bare_title(one)) == wanted ||
           one.title.ends_with("(" + name + ")");
  });
  return found.empty() ? columns_where(all, [&](const auto& one) { return contains(fold_name(one.title), wanted); })
                       : found;
}

/// With two decimals at most, and the sheet's own decimal sign.
std::string grade_text(double points, double full_marks, const GradeColumn& column) {
  const double maximum = sheet_number(column.maximum).value_or(0);
  const bool is_scaled = maximum > 0 && full_marks > 0 && std::isfinite(full_marks);
  const double grade = is_scaled ? std::clamp(points * maximum / full_marks, 0.0, maximum) : points;
  const std::string text = format_number(std::min(std::round(grade * 100) / 100, is_scaled ? maximum : kUnbounded));
  return contains(column.maximum, ",") && !contains(column.maximum, ".") ? replace_all(text, ".", ",") : text;
}

}  // namespace

GradeSheet::GradeSheet(std::string bytes, const std::string& file_name, const ProblemNames& names,
                       const std::string& column, const Strings& downloads)
    : bytes_(std::move(bytes)) {
  const std::string text = decode_text(bytes_).value_or("");
  rows_ = roster_rows(text);
  roster_ = parse_roster(text);
  const CourseSheet sheet = recognise_sheet(rows_);
  if (sheet.site == CourseSite::none)
    throw UserError(
        say("{}: is neither Moodle's grading worksheet nor Canvas's gradebook. Give the file as the site exports it.",
            file_name));
  if (sheet.grades.empty())
    throw UserError(say(
        "{}: has no column that takes points. Make the assignment one with points, and export it again.", file_name));
  std::vector<GradeColumn> found = column.empty() ? sheet.grades : columns_called(sheet.grades, column);
  if (column.empty() && found.size() > 1) {
    for (size_t problem = 0; problem < names.ids().size(); ++problem) {
      const auto own =
          columns_where(found, [&](const auto& one) { return names.mentioned_in(bare_title(one)) == problem; });
      if (own.size() == 1) targets_.push_back({own[0], problem});
    }
    if (targets_.size() == names.ids().size()) return;
    found = columns_where(found, [&](const auto& one) {
      return downloads.size() == 1 && fold_name(bare_title(one)) == fold_name(downloads[0]);
    });
  }
  if (found.size() != 1) {
    Strings titles;
    for (const GradeColumn& one : sheet.grades) titles.push_back(one.title);
    throw UserError(say("{}: it is not clear which column takes the grades. Give --column with one of: {}", file_name,
                        join(titles, "; ")));
  }
  if (!found[0].doubtful_maxima.empty())
    throw UserError(say("{}: it is not clear whether the maximum is in: {}. Give the file as the site exports it.",
                        file_name, join(found[0].doubtful_maxima, "; ")));
  targets_ = {{found[0], names.ids().size() > 1 ? names.mentioned_in(bare_title(found[0])) : std::nullopt}};
}

FilledSheet GradeSheet::fill(const Report& report, bool fills_zero_for_missing) const {
  const GradeGrid grid = grade_grid(report);
  RawTable table(bytes_);
  FilledSheet sheet;
  const auto remark = [&](const std::string& kind, const Student& student, const std::string& text) {
    sheet.remarks.push_back({kind, student.name, "", {}, text});
  };
  bool has_strangers = false;
  for (size_t i = roster_.size(); i < report.students.size(); ++i) {
    if (report.students[i].missing.size() == report.problems.size()) continue;
    has_strangers = true;
    remark("unplaced", report.students[i],
           "has no row in the sheet; the total is " + format_number(report.students[i].total));
  }
  std::vector<bool> is_sent;
  for (const ProblemInfo& info : report.problems) {
    const auto lacks_it = [&](const Student& student) { return has(student.missing, info.id); };
    is_sent.push_back(!std::all_of(report.students.begin(), report.students.end(), lacks_it));
    if (!is_sent.back())
      sheet.remarks.push_back(
          {"unsent",
           "",
           info.id,
           {},
           "nobody handed in " + info.id + ". If it was not set, leave it out of --problems: it lowers any total"});
  }
  for (const auto& [column, problem] : targets_) {
    if (problem && !is_sent[*problem]) continue;
    sheet.columns.push_back(problem ? say("{} has the score for {}.", column.title, report.problems[*problem].id)
                                    : say("{} has the total.", column.title));
    const double full_marks =
        problem ? report.problems[*problem].weight.value_or(report.problems[*problem].max_score) : report.full_marks();
    if (sheet_number(column.maximum).value_or(0) <= 0 || !std::isfinite(full_marks))
      sheet.remarks.push_back(
          {"unscaled", "", "", {}, column.title + " has no maximum to scale to, so it gets the points as they are"});
    for (size_t i = 0; i < roster_.size(); ++i) {
      const Student& student = report.students[i];
      const TableRow& row = rows_[roster_[i].row];
      const std::vector<GradeCell> cells = problem ? std::vector{grid[i][*problem]} : grid[i];
      double points = 0;
      for (const GradeCell& cell : cells) points += cell.score.value_or(0);
      const bool is_missing =
          std::none_of(cells.begin(), cells.end(), [](const auto& cell) { return cell.score.has_value(); });
      if (ascii_lower(cell_at(row.cells, column.index)) == "ex") {
        remark("left_blank", student, "is excused from " + column.title + ", so the cell is left as it was");
      } else if (std::any_of(cells.begin(), cells.end(), [](const GradeCell& cell) { return cell.is_ungraded; })) {
        remark("unplaced", student, "has work with no grade, so " + column.title + " is left as it was");
      } else if (is_missing && (!fills_zero_for_missing || has_strangers)) {
        remark("left_blank", student,
               "handed in nothing, so " + column.title + " is left as it was" +
                   (fills_zero_for_missing ? " until all work has found its row"
                                           : ". `missing: zero` in a policy writes 0"));
      } else if (const std::string text = grade_text(points, full_marks, column); table.set(row, column.index, text)) {
        ++sheet.filled;
        const std::string before = cell_at(row.cells, column.index);
        if (sheet_number(before) && sheet_number(before) != sheet_number(text))
          remark("replaced", student, fmt::format("had {} in {}, which is now {}", before, column.title, text));
      } else {
        remark("unplaced", student,
               fmt::format("line {} of the sheet is not well-formed CSV; the total is {}", row.line,
                           format_number(student.total)));
      }
    }
  }
  sheet.bytes = table.bytes();
  return sheet;
}

}  // namespace umpire
