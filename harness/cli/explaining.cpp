#include "cli/explaining.hpp"

#include "cli/console.hpp"
#include "report/diagnosis_text.hpp"
#include "report/report_text.hpp"

namespace umpire {

std::vector<Result> results_of(const std::vector<Graded>& grades) {
  std::vector<Result> results;
  results.reserve(grades.size());
  for (const Graded& graded : grades) results.push_back(graded.result);
  return results;
}

void show_then_explain(OpenProblem& open, std::vector<Graded>& grades, Reader reader,
                       const std::function<void()>& show) {
  for (Graded& graded : grades) {
    if (graded.result.verdict == Verdict::CE) add_diagnosis(open, graded, reader);
  }
  show();
  for (Graded& graded : grades) {
    const Result& result = graded.result;
    const size_t notes_before = result.notes.size();
    if (result.verdict == Verdict::CE) continue;
    add_diagnosis(open, graded, reader);
    Screen screen = console().screen();
    if (result.diagnosis && grades.size() > 1) {
      screen.gap();
      screen.line(result.submission, Tone::strong);
    }
    if (result.diagnosis) show_diagnosis(screen, *result.diagnosis);
    for (size_t i = notes_before; i < result.notes.size(); ++i) screen.block(say("note"), result.notes[i]);
    if (!screen.text().empty()) console().print_line("");
    console().print(screen);
  }
}

void publish_explained(const OutputFlags& outputs, Report report, OpenProblem& open, std::vector<Graded>& grades) {
  show_then_explain(open, grades, Reader::owner, [&] {
    report.hold_results(results_of(grades));
    Screen screen = console().screen();
    show_report(screen, report);
    console().print(screen);
  });
  report.hold_results(results_of(grades));
  outputs.write(report);
}

}  // namespace umpire
