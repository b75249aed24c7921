#include "report/report_text.hpp"

#include "report/agreement.hpp"
#include "report/check_text.hpp"
#include "report/class_text.hpp"
#include "report/phrases.hpp"
#include "report/result_text.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

void show_review(Screen& screen, const Report& report, const SessionReview& session) {
  screen.line(say("The session is over. You used {} of {}.", clock_text(session.used_seconds),
                  clock_text(session.minutes * 60)),
              Tone::strong);
  show_session_scores(screen, report.problems, session.attempts);
  show_attempts(screen, session.attempts);
  report.for_each_result([&](const Result& result) {
    show_result(screen, result);
    show_later_failures(screen, result);
  });
}

}  // namespace

void show_report(Screen& screen, const Report& report) {
  if (report.is_gradebook()) return show_gradebook(screen, report);
  if (report.is_replay()) return show_replay(screen, report);
  if (report.is_similar()) return show_similar(screen, report);
  if (!report.checks.empty()) return show_verification(screen, report);
  if (report.session) return show_review(screen, report, *report.session);
  std::vector<Row> summary;
  report.for_each_result([&](const Result& result) {
    show_result(screen, result);
    summary.push_back({verdict_cell(result.verdict),
                       number_cell(result.groups.empty() ? "" : score_text(result.score, result.max_score)),
                       {result.submission},
                       {grade_caveat(result), Tone::caution}});
  });
  if (summary.size() < 2) return;
  screen.gap();
  screen.table(summary, {}, 0);
}

void show_attempts(Screen& screen, const std::vector<Attempt>& attempts) {
  std::vector<Row> rows;
  rows.reserve(attempts.size());
  for (const Attempt& attempt : attempts) {
    const Cell standing = attempt.is_late ? Cell{say("late, does not count"), Tone::caution}
                                          : Cell{attempt.counts ? say("best") : "", Tone::good};
    rows.push_back({number_cell(std::to_string(attempt.number)),
                    number_cell(clock_text(attempt.seconds)),
                    {attempt.problem},
                    verdict_cell(attempt.verdict),
                    number_cell(score_text(attempt.score, attempt.max_score)),
                    standing,
                    {attempt_caveat(attempt), Tone::caution}});
  }
  screen.gap();
  screen.table(rows, {say("attempt"), say("at"), say("problem"), say("verdict"), say("points")});
}

void show_session_scores(Screen& screen, const std::vector<ProblemInfo>& problems,
                         const std::vector<Attempt>& attempts) {
  std::vector<Row> rows;
  double total = 0;
  double most = 0;
  for (const ProblemInfo& problem : problems) {
    double best = 0;
    size_t count = 0;
    for (const Attempt& attempt : attempts) {
      if (attempt.problem != problem.id) continue;
      ++count;
      if (attempt.counts) best = attempt.score;
    }
    total += best;
    most += problem.max_score;
    rows.push_back({{problem.id},
                    {problem.title},
                    number_cell(std::to_string(count)),
                    number_cell(score_text(best, problem.max_score))});
  }
  rows.push_back({{say("total"), Tone::strong},
                  {""},
                  number_cell(std::to_string(attempts.size())),
                  number_cell(score_text(total, most), Tone::strong)});
  screen.gap();
  screen.table(rows, {say("problem"), "", say("attempts"), say("best")});
}

}  // namespace umpire
