#include "web/home_view.hpp"

#include "library/progress.hpp"
#include "problem/load.hpp"
#include "support/encoding.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

WebJson catalogue_entry_view(const CatalogueEntry& problem, const fs::path& imports) {
  return {{"key", problem.name},
          {"id", problem.id},
          {"title", problem.title.empty() ? problem.id : problem.title},
          {"aliases", problem.aliases},
          {"site", problem.package.empty()        ? problem.site()
                   : is_built_in(problem.package) ? "umpire"
                                                  : ""},
          {"level", problem.level},
          {"level_name", problem.level_name},
          {"tags", problem.tags},
          {"is_package", !problem.package.empty()},
          {"is_removable", problem.package.parent_path() == imports},
          {"has_hidden_tests", !problem.has_only_examples},
          {"status", name_of(problem.status)}};
}

WebJson listed_session_view(const ListedSession& listed) {
  const Session& session = listed.session;
  const auto best_view = [&](const SessionProblem& problem) {
    const auto best = listed.best.find(problem.id);
    return WebJson{{"id", problem.id},
                   {"key", key_of_problem(session, problem)},
                   {"best", best == listed.best.end() ? WebJson() : attempt_view(best->second)}};
  };
  return {{"key", key_of_place(session.folder)},
          {"name", listed.name},
          {"began_at", session.began_at},
          {"minutes", session.minutes},
          {"is_finished", session.ended_at.has_value()},
          {"problems", list_view(session.problems, best_view)}};
}

WebJson learner_progress_view(const LearnerProgress& progress, const Locale& locale) {
  const auto count_view = [](const auto& one) { return WebJson{{"label", one.first}, {"count", one.second}}; };
  const auto retry_view = [&](const Retry& one) {
    return WebJson{{"key", one.problem->name}, {"reason", locale(one.reason)}};
  };
  return {{"by_day", list_view(progress.by_day, count_view)},
          {"by_level", list_view(progress.by_level, count_view)},
          {"by_tag", list_view(progress.by_tag, count_view)},
          {"retries", list_view(progress.retries, retry_view)}};
}

}  // namespace

WebJson home_view(const Home& home, const HomeListing& listing, const Catalogue& problems, const Locale& locale) {
  const fs::path imports = home.imports_folder();
  WebJson view = {{"folder", home.folder().string()},
                  {"sessions", list_view(listing.sessions, listed_session_view)},
                  {"progress", learner_progress_view(progress_of(problems, seconds_since_1970()), locale)},
                  {"faults", texts_view(listing.faults, locale)}};
  view["problems"] = list_view(problems, [&](const CatalogueEntry& one) { return catalogue_entry_view(one, imports); });
  return view;
}

WebJson past_attempts_view(const JoinedProblem& problem) {
  WebJson list = WebJson::array();
  for (size_t i = problem.attempts.size(); i-- > 0;) {
    const PastAttempt& attempt = problem.attempts[i];
    // A package's references are no submissions of the learner's.
    if (!problem.is_for_it(attempt) || attempt.language_name.empty()) continue;
    list.push_back(
        {{"sent_at", attempt.sent_at},
         {"result", attempt.result.empty() ? attempt.verdict : attempt.result},
         {"is_accepted", attempt.verdict == "AC"},
         {"language", attempt.language.id},
         {"source", attempt.source.empty() ? "" : decode_text(read_file(attempt.source, 16 * kMiB)).value_or("")}});
  }
  return list;
}

}  // namespace umpire
