#pragma once

// A page for each student, with nothing of any other and nothing of the hidden tests.

#include "gradebook/match/class_files.hpp"
#include "report/report.hpp"

namespace umpire {

/// Where each student's page goes.
std::vector<fs::path> feedback_files(const std::vector<Student>& students, const fs::path& folder);

void write_feedback(const Report& report, const Locale& locale, const fs::path& folder);

/// Each page is named as Moodle named that student's work, which is how Moodle knows whose it is. In a download of
/// another kind they have the students' names.
void write_feedback_zip(const Report& report, const std::vector<WorkFile>& files, const Locale& locale,
                        const fs::path& zip);

}  // namespace umpire
