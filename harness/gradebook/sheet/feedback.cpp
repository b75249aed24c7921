#include "gradebook/sheet/feedback.hpp"

#include <set>

#include "judge/public_result.hpp"
#include "report/class_phrases.hpp"
#include "report/html.hpp"
#include "support/archive.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// A name that is safe as a file's on any system, and that no other student has even when case is ignored.
std::string page_name(const std::string& student, std::set<std::string>& taken) {
  static const Pattern unsafe(R"([^\pL\pN _()-]|\A[ -])");
  const std::string base = unsafe.replace(valid_utf8(student.substr(0, 120)), "_");
  std::string name = base;
  for (int number = 2; !taken.insert(ascii_lower(name)).second; ++number) name = base + "-" + std::to_string(number);
  return name + ".html";
}

Report page_for(const Report& report, const Student& student, const std::vector<GradeCell>& cells) {
  Report page{"feedback", report.version, report.isolation, report.problems};
  page.students = {student};
  std::vector<Result> results;
  auto problem = report.problems.begin();
  for (const GradeCell& cell : cells) {
    const std::string& id = (problem++)->id;
    if (cell.result_index) results.push_back(PublicResult(report.result_at(*cell.result_index)).shown());
    if (cell.is_ungraded)
      page.remarks.push_back({"ungraded", "", id, {}, "the grade for " + id + " is not settled yet"});
    if (has(student.missing, id)) page.remarks.push_back({"missing", "", id, {}, "nothing was graded for " + id});
  }
  page.hold_results(std::move(results));
  // Remarks of other kinds are for the instructor, and may name other people.
  const Strings about_own_files = {"unmatched", "unsupported", "unreadable", "superseded", "ignored", "late"};
  for (Remark remark : report.remarks) {
    remark.text = remark.text.substr(0, remark.text.find(kTimeRemedy));
    if (remark.student == student.name && has(about_own_files, remark.kind)) page.remarks.push_back(std::move(remark));
  }
  return page;
}

}  // namespace

std::vector<fs::path> feedback_files(const std::vector<Student>& students, const fs::path& folder) {
  std::set<std::string> taken;
  std::vector<fs::path> files;
  files.reserve(students.size());
  for (const Student& student : students) files.push_back(folder / page_name(student.name, taken));
  return files;
}

void write_feedback(const Report& report, const Locale& locale, const fs::path& folder) {
  const GradeGrid grid = grade_grid(report);
  const std::vector<fs::path> files = feedback_files(report.students, folder);
  for (size_t i = 0; i < files.size(); ++i) {
    write_file(files[i],
               [&](const TextSink& sink) { write_html(page_for(report, report.students[i], grid[i]), locale, sink); });
  }
}

void write_feedback_zip(const Report& report, const std::vector<WorkFile>& files, const Locale& locale,
                        const fs::path& zip) {
  const TempFolder folder;
  write_feedback(report, locale, folder.path());
  const std::vector<fs::path> pages = feedback_files(report.students, folder.path());
  // Moodle goes by the number alone, so there is one page for each.
  std::map<std::pair<std::string, std::string>, std::pair<std::string, fs::path>> by_number;
  for (const WorkFile& file : files) {
    if (file.student && file.origin.site == CourseSite::moodle)
      by_number.try_emplace({file.origin.assignment, file.origin.account}, file.origin.site_name + "feedback.html",
                            pages[*file.student]);
  }
  std::map<std::string, fs::path> entries;
  for (const auto& [number, entry] : by_number) entries.insert(entry);
  for (size_t i = 0; i < pages.size() && by_number.empty(); ++i) entries[pages[i].filename().string()] = pages[i];
  write_zip(zip, entries);
}

}  // namespace umpire
