#include "hosting/grades.hpp"

#include "gradebook/gradebook.hpp"
#include "hosting/scoreboard.hpp"
#include "report/formats.hpp"

namespace umpire {
namespace {

struct Chosen {
  size_t participant;
  size_t attempt;
};

/// The one that counts, or failing that the last that could not be graded.
const Attempt* attempt_to_report(const std::vector<Attempt>& timeline, const std::string& problem) {
  const Attempt* chosen = nullptr;
  for (const Attempt& attempt : timeline) {
    if (attempt.problem != problem) continue;
    if (attempt.counts) return &attempt;
    if (attempt.verdict == Verdict::JE) chosen = &attempt;
  }
  return chosen;
}

}  // namespace

Report gradebook_of(const HostedTest& test, const Locale& locale) {
  const std::shared_ptr<const HostRecord> record = test.record();
  const std::vector<std::vector<Attempt>> timelines = test.timelines();
  Report report = new_report("gradebook", test.isolation());
  for (const SessionProblem& listed : record->problems)
    report.problems.push_back(info_of(test.problem(listed.id), locale));

  std::vector<Chosen> chosen;
  for (size_t participant = 0; participant < record->participants.size(); ++participant) {
    const Participant& person = record->participants[participant];
    Student& student = report.students.emplace_back(Student{person.name, 0, {}, person.id});
    for (const SessionProblem& listed : record->problems) {
      const Attempt* attempt = attempt_to_report(timelines[participant], listed.id);
      if (attempt == nullptr) {
        student.missing.push_back(listed.id);
        continue;
      }
      student.total += attempt->score;
      chosen.push_back({participant, attempt->number});
    }
    for (const Attempt& attempt : timelines[participant]) {
      if (attempt.verdict != Verdict::JE) continue;
      report.remarks.push_back(
          {"ungraded",
           person.name,
           attempt.problem,
           {},
           "attempt " + std::to_string(attempt.number) + " met a judge error, so this score may be too low"});
    }
  }
  report.result_count = chosen.size();
  report.result_at = [&test, record, chosen](size_t i) {
    const auto [participant, attempt] = chosen[i];
    std::optional<Result> result = test.whole_result(participant, attempt);
    if (!result) throw WrongPhase(say("An attempt is being graded again. Try once it is done."));
    result->student = record->participants[participant].name;
    result->submission = "attempts/" + std::to_string(attempt) + "/" + fs::path(result->submission).filename().string();
    return std::move(*result);
  };
  std::vector<SentText> sent;
  report.for_each_result([&](const Result& result) {
    sent.push_back(
        {result.student, result.problem, result.student + "/" + result.submission, result.submission_digest});
  });
  point_out_identical(sent, report);
  return report;
}

void write_gradebook(const Report& report, const Locale& locale, const fs::path& folder) {
  for (const ReportFormat& format : report_formats()) {
    write_file(folder / ("grades" + format.extension),
               [&](const TextSink& sink) { format.write(report, locale, sink); });
  }
  write_feedback(report, locale, folder / "feedback");
}

}  // namespace umpire
