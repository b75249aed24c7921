#include <set>

#include "gradebook/gradebook.hpp"
#include "judge/public_result.hpp"
#include "report/html.hpp"
#include "report/phrases.hpp"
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
  auto file = files.begin();
  for (const Student& student : report.students) {
    Report page{"feedback", report.version, report.isolation, report.problems};
    page.students = {student};
    std::vector<Result> results;
    for (const ProblemInfo& problem : report.problems) {
      const auto cell = grid.find({student.name, problem.id});
      if (cell != grid.end()) results.push_back(PublicResult(report.result_at(cell->second.result_index)).shown());
      if (cell == grid.end())
        page.remarks.push_back({"missing", "", problem.id, {}, "nothing was graded for " + problem.id});
    }
    page.hold_results(std::move(results));
    std::copy_if(
        report.remarks.begin(), report.remarks.end(), std::back_inserter(page.remarks),
        [&](const Remark& remark) { return remark.student == student.name && remark.kind != "not_on_roster"; });
    write_file(*file++, [&](const TextSink& sink) { write_html(page, locale, sink); });
  }
}

}  // namespace umpire
