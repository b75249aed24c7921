#include <set>

#include "gradebook/gradebook.hpp"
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

void write_feedback(const Report& report, const Locale& locale, const fs::path& folder) {
  const GradeGrid grid = grade_grid(report);
  std::set<std::string> taken;
  for (const Student& student : report.students) {
    Report page{"feedback", report.version, report.isolation, report.problems};
    page.students = {student};
    std::vector<Result> results;
    for (const ProblemInfo& problem : report.problems) {
      const auto cell = grid.find({student.name, problem.id});
      if (cell != grid.end()) results.push_back(without_hidden(report.result_at(cell->second.result_index)));
      if (cell == grid.end())
        page.remarks.push_back({"missing", "", problem.id, {}, "nothing was graded for " + problem.id});
    }
    page.hold_results(std::move(results));
    std::copy_if(
        report.remarks.begin(), report.remarks.end(), std::back_inserter(page.remarks),
        [&](const Remark& remark) { return remark.student == student.name && remark.kind != "not_on_roster"; });
    write_file(folder / page_name(student.name, taken), [&](const TextSink& sink) { write_html(page, locale, sink); });
  }
}

}  // namespace umpire
