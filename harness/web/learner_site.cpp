#include "web/learner_site.hpp"

#include "practice/workspace.hpp"
#include "support/encoding.hpp"
#include "support/random.hpp"
#include "web/session_routes.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

WebJson listed_problem_view(const ListedProblem& listed, const Locale& locale) {
  const Problem& problem = listed.outline;
  return {{"key", listed.key},
          {"id", problem.id},
          {"title", problem.title(locale.id())},
          {"level", problem.level},
          {"topic", listed.is_built_in ? locale(Message(problem.topic, {})) : problem.topic},
          {"is_built_in", listed.is_built_in},
          {"has_hidden_tests", listed.has_hidden_tests},
          {"is_tried", listed.is_tried},
          {"is_solved", listed.is_solved}};
}

WebJson listed_session_view(const ListedSession& listed) {
  const Session& session = listed.session;
  const auto best_view = [&](const SessionProblem& problem) {
    const auto best = listed.best.find(problem.id);
    return WebJson{{"id", problem.id},
                   {"key", key_of_place(fs::weakly_canonical(session.package_of(problem)))},
                   {"best", best == listed.best.end() ? WebJson() : attempt_view(best->second)}};
  };
  return {{"key", listed.key},
          {"name", listed.name},
          {"began_at", session.began_at},
          {"minutes", session.minutes},
          {"is_finished", session.ended_at.has_value()},
          {"problems", list_view(session.problems, best_view)}};
}

Page pasted_problem(const Call& call) {
  const std::string origin = call.locale(say("the pasted text"));
  std::vector<Page> pages = read_pages(decode_text(call.body.at("text").get<std::string>()).value_or(""), origin);
  if (pages.size() != 1 || (!pages[0].is_a_problem() && pages[0].skipped.empty()))
    throw UserError(say("No problem was found in that text. Paste one whole page, with its examples."));
  if (const std::string title(trim(call.body.value("title", ""))); !title.empty()) pages[0].title = title;
  if (pages[0].title.empty()) throw UserError(say("That text has no title. Give the problem one."));
  return std::move(pages[0]);
}

}  // namespace

LearnerSite::LearnerSite(Home& home, MakeImporter make_importer)
    : home_(home),
      make_importer_(std::move(make_importer)),
      token_(unpredictable_token()),
      ticket_(unpredictable_token()) {}

ActiveSession& LearnerSite::session_of(const Call& call) {
  ActiveSession* active = home_.active_session(call["test"], call.locale);
  if (active == nullptr) throw HttpError(404, say("That session is not in this folder."));
  return *active;
}

WebJson LearnerSite::list_home(const Call& call) const {
  const HomeListing listing = home_.list();
  const auto view = [&](const ListedProblem& listed) { return listed_problem_view(listed, call.locale); };
  return {{"folder", home_.folder().string()},
          {"problems", list_view(listing.problems, view)},
          {"sessions", list_view(listing.sessions, listed_session_view)},
          {"faults", texts_view(listing.faults, call.locale)}};
}

WebJson LearnerSite::begin_test(const Call& call) {
  const Strings packages = call.body.contains("levels") ? home_.packages_drawn(call.body.at("levels"))
                                                        : home_.packages_named(call.body.at("problems"));
  return {{"key", home_.begin_session(packages, number_field(call.body, "minutes", 0.01, 1e6),
                                      language_named(call.body.at("language")).id, call.locale)}};
}

WebJson LearnerSite::add_problem(const Call& call) {
  Page page = pasted_problem(call);
  const TempFolder folder;
  if (const std::string model = call.body.value("model", ""); !trim(model).empty()) {
    page.solutions = {folder.path() / usual_solution_name(language_named(call.body.at("language")))};
    write_file(page.solutions[0], model);
  }
  const std::string declaration(trim(call.body.value("signature", "")));
  Imported imported;
  imports_.run({"import"}, call.locale.id(), [&](const Request& request) {
    imported =
        make_importer_(request, declaration).import(page, package_folders({page}, home_.imports_folder(), true)[0]);
  });
  if (imported.fate == Imported::Fate::failed || imported.fate == Imported::Fate::skipped)
    throw UserError(imported.remarks.back());
  return {{"key", key_of_place(fs::canonical(imported.folder))},
          {"name", imported.name},
          {"was_there", imported.fate == Imported::Fate::kept},
          {"examples", imported.examples},
          {"hidden_tests", imported.hidden_tests},
          {"rules", imported.rules},
          {"model", imported.model},
          {"unread", imported.unread},
          {"remarks", texts_view(imported.remarks, call.locale)}};
}

WebJson LearnerSite::finish(const Call& call) {
  session_of(call).finish();
  return WebJson::object();
}

WebSite LearnerSite::site() {
  WebSite site{.routes = session_routes(
                   {.role = Role::learner,
                    .active = [this](const Call& call) -> ActiveSession& { return session_of(call); },
                    .state =
                        [this](const Call& call) {
                          session_of(call).refresh();
                          return session_state_view(session_of(call));
                        },
                    .submit =
                        [this](const Call& call, const Code& code, const std::string& key) {
                          const double now = seconds_since_1970();
                          ActiveSession& active = session_of(call);
                          return active.submit(active.session(), now, code, key, call.locale);
                        },
                    .reveals_answers = [] { return true; },
                    .handles_failures = true,
                    .queue = [this](const Call& call) -> SerialQueue& { return session_of(call).queue(); }})};
  site.identify = [this](const std::string& token) -> std::optional<Caller> {
    if (is_same_token(token, token_)) return Caller{Role::learner};
    if (is_same_token(token, ticket_) && !is_ticket_used_) return Caller{Role::ticket};
    return {};
  };
  site.close = [this] {
    home_.close();
    imports_.close();
  };
  const auto add = [&](const char* method, const char* path, const std::function<WebJson(const Call&)>& answer,
                       size_t most = 16 * kKiB) {
    site.routes.push_back(
        {Role::learner, method, path, [answer](Call& call) { return json_response(answer(call)); }, most});
  };
  add("GET", "/api/home", [this](const Call& call) { return list_home(call); });
  add(
      "POST", "/api/problems", [this](const Call& call) { return add_problem(call); }, kLargestPage);
  add("POST", "/api/tests", [this](const Call& call) { return begin_test(call); });
  add("POST", "/api/tests/:test/finish", [this](const Call& call) { return finish(call); });
  add("GET", "/api/tests/:test/review", [this](const Call& call) {
    ActiveSession& active = session_of(call);
    if (!active.session().ended_at) throw HttpError(403, say("Finish the test first."));
    return review_view(active.review(call.locale), call.locale);
  });
  add("POST", "/api/tests/:test/problems/:problem/game", [this](const Call& call) {
    return turn_view(session_of(call).begin_game(call["problem"], call.body.value("adaptive", false), call.locale),
                     call.locale);
  });
  add("POST", "/api/tests/:test/problems/:problem/game/turns", [this](const Call& call) {
    const std::string line = join(lines_of(call.body.at("line").get<std::string>()), " ");
    return turn_view(session_of(call).play(call["problem"], line, call.locale), call.locale);
  });
  site.routes.push_back({Role::ticket, "POST", "/api/ticket", [this](Call&) {
                           if (is_ticket_used_.exchange(true)) throw not_found();
                           return json_response({{"token", token_}});
                         }});
  return site;
}

}  // namespace umpire
