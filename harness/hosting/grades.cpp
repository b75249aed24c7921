#include "hosting/grades.hpp"

#include "gradebook/insights.hpp"
#include "gradebook/sheet/feedback.hpp"
#include "hosting/scoreboard.hpp"
#include "report/formats.hpp"

namespace umpire {
namespace {

struct Chosen {
  size_t participant;
  size_t attempt;
};

const Attempt* last_attempt(const std::vector<Attempt>& timeline, const std::string& problem,
                            bool (*is_wanted)(const Attempt&)) {
  const auto found = std::find_if(timeline.rbegin(), timeline.rend(),
                                  [&](const Attempt& one) { return one.problem == problem && is_wanted(one); });
  return found == timeline.rend() ? nullptr : &*found;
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
    if (person.is_removed) continue;
    Student& student = report.students.emplace_back(Student{person.name, 0, {}, person.id});
    for (const SessionProblem& listed : record->problems) {
      const std::vector<Attempt>& timeline = timelines[participant];
      const Attempt* best = last_attempt(timeline, listed.id, [](const Attempt& one) { return one.counts; });
      const Attempt* shown =
          last_attempt(timeline, listed.id, [](const Attempt& one) { return one.verdict == Verdict::JE; });
      const double score = best != nullptr ? best->score : 0;
      student.total += score;
      // While an attempt that could do better has no grade, the cell must not look settled.
      if (shown == nullptr || (best != nullptr && best->verdict == Verdict::AC && score >= best->max_score))
        shown = best;
      if (shown == nullptr) {
        student.missing.push_back(listed.id);
        continue;
      }
      chosen.push_back({participant, shown->number});
      if (shown == best) continue;
      report.remarks.push_back(
          {"ungraded",
           person.name,
           listed.id,
           {},
           fmt::format("attempt {} met a judge error; until it is graded, the total has {} for this problem",
                       shown->number, format_number(score))});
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
  const auto with_sender = [&](size_t i) {
    Result result = report.result_at(i);
    result.submission = result.student + "/" + result.submission;
    return result;
  };
  ThreadPool one_thread(1);
  add_insights(report, with_sender, {}, one_thread, {});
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
