#include "report/agreement.hpp"
#include "report/page_data.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

void add_session(PageData& data, const SessionReview& session, const Locale& locale) {
  double total = 0;
  for (const Attempt& attempt : session.attempts) total += attempt.counts ? attempt.score : 0;
  data.set("tiles", kainjow::mustache::list{page_tile(locale(say("total")), format_number(total)),
                                            page_tile(locale(say("attempts")), std::to_string(session.attempts.size())),
                                            page_tile(locale(say("time")), clock_text(session.used_seconds) + " / " +
                                                                               clock_text(session.minutes * 60))});
  data.set("has_attempts", !session.attempts.empty());
  data.set("attempts", page_list(session.attempts, [&](const Attempt& attempt) {
             return page_object({{"number", std::to_string(attempt.number)},
                                 {"at", clock_text(attempt.seconds)},
                                 {"problem", page_text(attempt.problem)},
                                 {"verdict", name_of(attempt.verdict)},
                                 {"score", score_text(attempt.score, attempt.max_score)},
                                 {"caveat", page_text(locale(attempt_caveat(attempt)))},
                                 {"late", attempt.is_late},
                                 {"counts", attempt.counts}});
           }));
}

PageData replay_data(const Report& report, const Locale& locale) {
  const Agreement agreement = agreement_of(report);
  const auto row_data = [&](const std::string& site) {
    const auto cell_data = [&](Verdict ours) {
      return page_object({{"count", format_count(agreement.count(site, ours))}, {"agrees", name_of(ours) == site}});
    };
    return page_object({{"site", page_text(site)}, {"cells", page_list(agreement.columns(), cell_data)}});
  };
  PageData submissions(PageData::type::list);
  report.for_each_result([&](const Result& result) {
    submissions.push_back(page_object(
        {{"index", std::to_string(submissions.list_value().size())},
         {"problem", page_text(result.problem)},
         {"file", page_text(fs::path(result.submission).filename().string())},
         {"site", page_text(result.site_verdict)},
         {"site_result", page_text(result.site_result)},
         {"site_key", std::to_string(static_cast<int>(verdict_named(result.site_verdict).value_or(Verdict::SKIP)))},
         {"verdict", name_of(result.verdict)},
         {"key", std::to_string(static_cast<int>(result.verdict))},
         {"remark", page_text(excerpt(locale(replay_remark(result)), 200))}}));
  });
  return page_object({{"columns", page_list(agreement.columns(),
                                            [](Verdict ours) {
                                              return page_object({{"text", name_of(ours)}});
                                            })},
                      {"rows", page_list(agreement.rows(), row_data)},
                      {"sentences", page_texts(agreement.sentences(), locale)},
                      {"submissions", submissions}});
}

Message page_title(const Report& report) {
  if (report.is_replay()) return say("Replay");
  if (report.is_gradebook()) return say("Gradebook");
  if (report.is_similar()) return say("Similar work");
  if (report.session) return say("Practice review");
  if (report.command == "feedback" && !report.students.empty()) return say("Feedback for {}", report.students[0].name);
  return report.checks.empty() ? say("Grading report") : say("Verification");
}

}  // namespace

PageData overview_data(const Report& report, const Locale& locale) {
  PageData data = page_object({{"title", page_text(locale(page_title(report)))},
                               {"version", page_text(report.version)},
                               {"isolation", page_text(report.isolation)},
                               {"has_remarks", !report.remarks.empty()},
                               {"has_checks", !report.checks.empty()},
                               {"has_results", report.result_count > 0}});
  // A replay's problems are in its table.
  data.set("problems",
           page_list(report.is_replay() ? std::vector<ProblemInfo>{} : report.problems, [](const ProblemInfo& problem) {
             return page_object({{"problem_id", page_text(problem.id)},
                                 {"problem_title", page_text(problem.title)},
                                 {"model_name", page_text(problem.model_name)},
                                 {"model_source", page_text(problem.model_source)}});
           }));
  data.set("remarks", page_list(report.remarks, [](const Remark& remark) {
             return page_object({{"kind", page_text(replace_all(remark.kind, "_", " "))},
                                 {"student", page_text(remark.student)},
                                 {"files", page_text(join(remark.files, "\n"))},
                                 {"text", page_text(remark.text)}});
           }));
  data.set("layouts", page_list(report.layouts, [&](const DownloadLayout& one) {
             return page_object({{"text", page_text(locale(say("{}: read as {}", one.download, one.layout)))}});
           }));
  data.set("policy", adjustments_data(report));
  data.set("has_mistakes", !report.mistakes.empty());
  data.set("mistakes", mistakes_data(report, locale));
  data.set("copies", similar_data(report));
  data.set("checks", page_list(report.checks, [](const Check& check) {
             return page_object({{"problem", page_text(check.problem)},
                                 {"name", page_text(check.name)},
                                 {"status", name_of(check.status)},
                                 {"message", page_text(check.message)}});
           }));
  if (report.is_gradebook() && !report.students.empty()) add_class_data(data, report, locale);
  if (report.is_replay()) data.set("replayed", replay_data(report, locale));
  if (report.session) add_session(data, *report.session, locale);
  return data;
}

}  // namespace umpire
