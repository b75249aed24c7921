#pragma once

#include "gradebook/roster/course_sheet.hpp"
#include "gradebook/roster/roster.hpp"

namespace umpire {

/// Fills in what Moodle's worksheet says of each student's work: whether it came, when, and by when it was due.
void read_site_status(const CourseSheet& sheet, const std::vector<TableRow>& rows, Roster& roster);

}  // namespace umpire
