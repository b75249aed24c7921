#pragma once

#include "gradebook/download/naming.hpp"
#include "support/table.hpp"

namespace umpire {

/// A column of a course site's sheet that takes grades.
struct GradeColumn {
  size_t index = 0;
  std::string title;
  /// As the sheet writes it; empty if it gives none.
  std::string maximum;
  /// The headings of the columns that could be its maximum, if nothing tells which is.
  Strings doubtful_maxima;
};

/// Where things are in Moodle's grading worksheet or Canvas's gradebook. Moodle's headings are in the teacher's
/// language, so its columns are also known by what they hold.
struct CourseSheet {
  CourseSite site = CourseSite::none;
  size_t heading_row = 0;
  size_t account_column = 0;
  /// What Moodle writes before each id, such as "Participant ".
  std::string account_word;
  std::vector<GradeColumn> grades;
  /// Moodle's. It has no names if marking is blind.
  std::optional<size_t> name_column;
  std::optional<size_t> time_column;
  std::optional<size_t> status_column;
  /// Each student's own due date, which the worksheet has if anyone has an override.
  std::optional<size_t> due_column;
  /// Dates that stand where it would, under headings that we do not know.
  std::vector<size_t> doubtful_due_columns;

  /// The site's id for the student of a row; empty if the row is no student's.
  std::string account_in(const Strings& cells) const;
};

/// Its site is none if the rows are neither's. Their cells have no quotes around them.
CourseSheet recognise_sheet(const std::vector<TableRow>& rows);

/// "100.00", "100,00" or "1,000.00".
std::optional<double> sheet_number(const std::string& cell);

inline std::string cell_at(const Strings& cells, std::optional<size_t> column) {
  return column && *column < cells.size() ? cells[*column] : "";
}

}  // namespace umpire
