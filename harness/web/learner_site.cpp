#include "web/learner_site.hpp"

#include "practice/workspace.hpp"
#include "support/encoding.hpp"
#include "support/random.hpp"
#include "support/scope_exit.hpp"
#include "web/home_view.hpp"
#include "web/session_routes.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

Library library_now() {
  return {Library::usual_home(), [](size_t, size_t) {}};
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
  HomeListing listing = home_.list();
  std::vector<LibraryEntry> entries;
  try {
    const Library library = library_now();
    entries = library.problems();
    for (const SourceIndex& source : library.sources()) {
      if (source.is_missing) listing.faults.push_back(missing_source(source));
    }
  } catch (const UserError& error) {
    listing.faults.push_back(error.message());
  }
  return home_view(home_, listing, catalogue_of(listing, std::move(entries), call.locale), call.locale);
}

std::string LearnerSite::package_of(const std::string& key) const {
  if (const fs::path package = home_.package_with_key(key); !package.empty()) return package.string();
  if (key.empty() || library_now().name_for(key) != key)
    throw UserError(say("That problem is not here, or no longer. Find it on the home page."));
  return key;
}

WebJson LearnerSite::open_problem(const Call& call) const {
  const std::string& key = call["key"];
  const Session session = home_.open_problem(
      key, [&] { return package_of(key); }, language_named(call.body.at("language")).id, call.locale);
  WebJson view = {{"key", key_of_place(session.folder)}, {"is_timed", session.is_timed()}};
  for (const SessionProblem& problem : session.problems) {
    if (key_of_problem(session, problem) == key) view["problem"] = problem.id;
  }
  return view;
}

WebJson LearnerSite::add_folder(const Call& call) {
  std::string folder(trim(call.body.at("folder").get<std::string>()));
  if (const char* top = std::getenv("HOME"); top != nullptr && folder.starts_with("~/"))
    folder = top + folder.substr(1);
  size_t count = 0;
  Strings faults;
  imports_.run({"import"}, call.locale.id(), [&](const Request& request) {
    Library library(Library::usual_home(), [&](size_t, size_t) { request.stop.throw_if_stopped(); });
    const fs::path root = library.add(home_.folder() / folder);
    for (const SourceIndex& source : library.sources()) {
      if (source.root != root) continue;
      count += source.problem_count();
      for (const LibraryEntry& entry : source.entries) {
        if (!entry.fault.empty()) faults.push_back(entry.fault);
      }
    }
  });
  return {{"problems", count}, {"faults", faults}};
}

WebJson LearnerSite::paste_statement(const Call& call) {
  const Session session = session_of(call).session();
  const std::string text = decode_text(call.body.at("text").get<std::string>()).value_or("");
  Document statement = read_pasted_text(text);
  assign_sections(statement);
  write_file(pasted_statement_file(session, session.problem_named(call["problem"])), statement_of(statement));
  return WebJson::object();
}

WebJson LearnerSite::begin_test(const Call& call) {
  Strings packages;
  if (call.body.contains("levels")) {
    packages = home_.packages_drawn(call.body.at("levels"));
  } else {
    for (const std::string& key : call.body.at("problems").get<Strings>()) packages.push_back(package_of(key));
  }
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
    const Importer importer = make_importer_(request, declaration);
    const fs::path package = package_folders({page}, home_.imports_folder(), true)[0];
    const bool replaces = call.body.value("replaces", false) && is_folder(package);
    const fs::path old = replaces ? home_.set_aside(package) : fs::path();
    const ScopeExit put_back([&] {
      std::error_code ignored;
      if (replaces && !fs::exists(package, ignored)) fs::rename(old, package, ignored);
    });
    imported = importer.import(page, package);
  });
  if (imported.fate == Imported::Fate::failed || imported.fate == Imported::Fate::skipped)
    throw UserError(imported.remarks.back());
  const std::string key = key_of_package(fs::canonical(imported.folder));
  if (imported.fate == Imported::Fate::made) home_.grade_again(key, call.locale);
  return {{"key", key},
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
  add("DELETE", "/api/problems/:key", [this](const Call& call) {
    return WebJson{{"folder", home_.set_aside(home_.package_with_key(call["key"])).string()}};
  });
  add("POST", "/api/problems/:key/open", [this](const Call& call) { return open_problem(call); });
  add("GET", "/api/problems/:key/history", [](const Call& call) {
    return library_name(call["key"]).empty() ? WebJson::array() : past_attempts_view(library_now().join(call["key"]));
  });
  add("POST", "/api/library", [this](const Call& call) { return add_folder(call); });
  add(
      "PUT", "/api/tests/:test/problems/:problem/statement", [this](const Call& call) { return paste_statement(call); },
      kMiB);
  add("GET", "/api/tests/:test/attempts/:number/review", [this](const Call& call) {
    ActiveSession& active = session_of(call);
    return result_view(active.review_attempt(call.number("number", active.timeline().size()), call.locale),
                       call.locale);
  });
  add("POST", "/api/tests", [this](const Call& call) { return begin_test(call); });
  add("POST", "/api/tests/:test/finish", [this](const Call& call) { return finish(call); });
  add("GET", "/api/tests/:test/review", [this](const Call& call) {
    ActiveSession& active = session_of(call);
    if (!active.session().ended_at) throw HttpError(403, say("Finish the test first."));
    return review_view(active.review(call.locale), call.locale);
  });
  add("POST", "/api/tests/:test/problems/:problem/game", [this](const Call& call) {
    return turn_view(session_of(call).begin_game(call["problem"], call.body.value("game", ""),
                                                 call.body.value("adaptive", false), call.locale),
                     call.locale);
  });
  add("POST", "/api/tests/:test/problems/:problem/game/turns", [this](const Call& call) {
    const std::string line = join(lines_of(call.body.at("line").get<std::string>()), " ");
    return turn_view(session_of(call).play(call["problem"], call.body.value("game", ""), line, call.locale),
                     call.locale);
  });
  site.routes.push_back({Role::ticket, "POST", "/api/ticket", [this](Call&) {
                           if (is_ticket_used_.exchange(true)) throw not_found();
                           return json_response({{"token", token_}});
                         }});
  return site;
}

}  // namespace umpire
