#include "web/hosted_site.hpp"

#include "hosting/grades.hpp"
#include "hosting/scoreboard.hpp"
#include "report/csv.hpp"
#include "report/formats.hpp"
#include "web/session_routes.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

/// Whoever guesses a key gets that participant's token.
constexpr size_t kShortestJoinKey = 16;
constexpr auto kBetweenHostLooks = std::chrono::milliseconds(250);

/// What the host and every participant know.
WebJson common_state(const HostRecord& record, Phase phase) {
  const auto announcement_view = [](const Announcement& one) { return WebJson{{"at", one.at}, {"text", one.text}}; };
  return {{"phase", name_of(phase)},
          {"minutes", record.minutes},
          {"began_at", record.began_at},
          {"ends_at", record.ends_at},
          {"shows_scoreboard", record.shows_scoreboard},
          {"announcements", list_view(record.announcements, announcement_view)}};
}

WebJson standing_view(const Standing& standing, const HostRecord& record) {
  WebJson cells = WebJson::object();
  for (const auto& [problem, cell] : standing.cells) {
    cells[problem] = {{"attempts", cell.attempts},
                      {"ungraded", cell.ungraded},
                      {"score", cell.best ? WebJson(cell.best->score) : WebJson()},
                      {"is_solved", cell.best && cell.best->verdict == Verdict::AC},
                      {"seconds", std::floor(cell.seconds)}};
  }
  return {{"participant", standing.participant + 1},
          {"name", record.public_name(standing.participant)},
          {"rank", standing.rank},
          {"total", standing.total},
          {"cells", cells}};
}

}  // namespace

std::optional<Caller> HostedSite::identify(const std::string& token) const {
  const std::shared_ptr<const HostRecord> record = test_.record();
  if (is_same_token(token, record->host_token)) return Caller{Role::host};
  if (is_same_token(token, record->join_token)) return Caller{Role::guest};
  for (size_t i = 0; i < record->participants.size(); ++i) {
    if (is_same_token(token, record->participants[i].token) && !record->participants[i].is_removed)
      return Caller{Role::participant, i};
  }
  return {};
}

ActiveSession& HostedSite::session_of(const Call& call) const {
  if (call["test"] != "mine") throw not_found();
  if (test_.phase() == Phase::waiting) throw WrongPhase(say("The test has not begun."));
  return test_.active_session(call.caller.participant);
}

WebJson HostedSite::participant_state(const Call& call) const {
  const std::shared_ptr<const HostRecord> record = test_.record();
  const Phase phase = record->phase_at(seconds_since_1970());
  if (record->participants[call.caller.participant].is_removed) throw not_found();  // This ends their stream.
  WebJson hosted = common_state(*record, phase);
  hosted["participant"] = call.caller.participant + 1;
  hosted["name"] = record->participants[call.caller.participant].name;
  hosted["scoreboard_version"] = record->shows_scoreboard ? test_.version() : 0;
  // Even the problems' names wait for the start.
  WebJson state = phase == Phase::waiting ? WebJson::object() : session_state_view(session_of(call));
  state["hosted"] = std::move(hosted);
  return state;
}

WebJson HostedSite::host_state(const Call& call) const {
  const std::shared_ptr<const HostRecord> record = test_.record();
  WebJson state = common_state(*record, record->phase_at(seconds_since_1970()));
  state["scoreboard_version"] = test_.version();
  std::map<Verdict, size_t> verdicts;
  size_t attempts = 0;
  for (const std::vector<Attempt>& timeline : test_.timelines()) {
    for (const Attempt& attempt : timeline) ++verdicts[attempt.verdict];
    attempts += timeline.size();
  }
  state["attempts"] = attempts;
  state["ungraded"] = verdicts[Verdict::SKIP];
  state["failed"] = verdicts[Verdict::JE];
  state["join_link"] = record->join_token.empty() ? "" : link_to(origin_, record->join_token);
  state["gradebook_folder"] = record->gradebook_folder().string();
  state["participants"] = list_view(record->participants, [&](const Participant& one) {
    return WebJson{
        {"name", one.name}, {"id", one.id}, {"link", link_to(origin_, one.token)}, {"is_removed", one.is_removed}};
  });
  state["problems"] = list_view(record->problems, [&](const SessionProblem& listed) {
    return problem_view(listed.id, test_.problem(listed.id), call.locale);
  });
  return state;
}

WebJson HostedSite::all_attempts() const {
  WebJson all = WebJson::array();
  const std::vector<std::vector<Attempt>> timelines = test_.timelines();
  for (size_t participant = 0; participant < timelines.size(); ++participant) {
    for (const Attempt& attempt : timelines[participant]) {
      all.push_back(attempt_view(attempt));
      all.back()["participant"] = participant + 1;
    }
  }
  return all;
}

WebJson HostedSite::whole_attempt(const Call& call) const {
  const size_t participant = call.number("participant", test_.record()->participants.size()) - 1;
  const ActiveSession& active = test_.active_session(participant);
  const size_t number = call.number("number", active.timeline().size());
  return stored_attempt_view(active.session().attempt(number), test_.whole_result(participant, number), call.locale);
}

HttpResponse HostedSite::scoreboard(const Call& call) {
  if (call.caller.role != Role::host && !test_.record()->shows_scoreboard)
    throw HttpError(403, say("The host has hidden the scoreboard."));
  const std::lock_guard lock(mutex_);
  if (const size_t version = test_.version(); version != scoreboard_version_) {
    std::vector<Standing> standings = standings_of(test_.timelines());
    const std::shared_ptr<const HostRecord> record = test_.record();
    std::erase_if(standings, [&](const Standing& one) { return record->participants[one.participant].is_removed; });
    scoreboard_ = json_response(list_view(standings, [&](const Standing& one) { return standing_view(one, *record); }));
    scoreboard_version_ = version;
  }
  return scoreboard_;
}

HttpResponse HostedSite::links() const {
  const std::shared_ptr<const HostRecord> record = test_.record();
  std::vector<Strings> rows = {{"name", "id", "link"}};
  for (const Participant& one : record->participants) {
    if (!one.is_removed) rows.push_back({one.name, one.id, link_to(origin_, one.token)});
  }
  return file_response(csv_table(rows));
}

HttpResponse HostedSite::gradebook(const Call& call) const {
  if (!test_.settle())
    throw WrongPhase(say("The gradebook is made once the test has ended and every attempt is graded."));
  for (const ReportFormat& format : report_formats()) {
    if (format.name != call["format"]) continue;
    std::string text;
    format.write(gradebook_of(test_, call.locale), call.locale, [&](std::string_view piece) { text += piece; });
    return file_response(std::move(text));
  }
  throw not_found();
}

void HostedSite::add_participant_routes(std::vector<Route>& routes) {
  routes = session_routes({.role = Role::participant,
                           .active = [this](const Call& call) -> ActiveSession& { return session_of(call); },
                           .state = [this](const Call& call) { return participant_state(call); },
                           .submit =
                               [this](const Call& call, const Code& code, const std::string& key) {
                                 return test_.submit(call.caller.participant, code, key, call.locale);
                               },
                           .reveals_answers = [this] { return test_.phase() == Phase::review; },
                           .queue = [this](const Call& call) -> SerialQueue& {
                             return test_.active_session(call.caller.participant).queue();
                           }});
  routes.push_back({Role::participant, "GET", "/api/tests/:test/review", [this](Call& call) {
                      if (test_.phase() != Phase::review) throw WrongPhase(say("The host has not opened the review."));
                      return json_response(review_view(session_of(call).review(call.locale), call.locale));
                    }});
  routes.push_back({Role::participant, "GET", "/api/scoreboard", [this](Call& call) { return scoreboard(call); }});
  routes.push_back({Role::guest, "GET", "/api/join", [this](Call&) {
                      return json_response({{"is_open", test_.phase() <= Phase::running}});
                    }});
  routes.push_back({Role::guest, "POST", "/api/join", [this](Call& call) {
                      const std::string key = call.body.value("key", "");
                      if (!key.empty() && key.size() < kShortestJoinKey)
                        throw HttpError(400, say("A key to join with has at least {} characters.", kShortestJoinKey));
                      return json_response({{"token", test_.join(call.body.at("name"), key)}});
                    }});
}

void HostedSite::add_host_routes(std::vector<Route>& routes) {
  const auto get = [&](const char* path, std::function<HttpResponse(Call&)> answer) {
    routes.push_back({Role::host, "GET", path, std::move(answer)});
  };
  get("/api/host", [this](Call& call) { return json_response(host_state(call)); });
  get("/api/host/events", [this](Call& call) -> HttpResponse {
    call.stream([&] { return host_state(call); },
                [] {
                  std::this_thread::sleep_for(kBetweenHostLooks);
                  return std::vector<WebJson>();
                });
  });
  get("/api/scoreboard", [this](Call& call) { return scoreboard(call); });
  get("/api/host/attempts", [this](Call&) { return json_response(all_attempts()); });
  get("/api/host/attempts/:participant/:number", [this](Call& call) { return json_response(whole_attempt(call)); });
  get("/api/host/links", [this](Call&) { return links(); });
  get("/api/host/gradebook/:format", [this](Call& call) { return gradebook(call); });

  const auto post = [&](const std::string& name, const std::function<void(const WebJson&)>& act) {
    routes.push_back({Role::host, "POST", "/api/host/" + name, [this, act](Call& call) {
                        act(call.body);
                        return json_response(host_state(call));
                      }});
  };
  post("start", [this](const WebJson&) { test_.start(); });
  post("extend", [this](const WebJson& body) { test_.extend(number_field(body, "minutes", 0.01, 1e4)); });
  post("shorten", [this](const WebJson& body) { test_.shorten(number_field(body, "minutes", 0.01, 1e4)); });
  const auto participant_in = [this](const WebJson& body) {
    return static_cast<size_t>(
               number_field(body, "participant", 1, static_cast<double>(test_.record()->participants.size()))) -
           1;
  };
  post("rename", [this, participant_in](const WebJson& body) { test_.rename(participant_in(body), body.at("name")); });
  post("remove", [this, participant_in](const WebJson& body) { test_.remove(participant_in(body)); });
  post("end", [this](const WebJson&) { test_.end(); });
  post("announce", [this](const WebJson& body) { test_.announce(body.at("text")); });
  post("scoreboard", [this](const WebJson& body) { test_.show_scoreboard(body.at("shown")); });
  post("review", [this](const WebJson&) { test_.open_review(); });
  post("retry", [this](const WebJson&) { test_.retry_failures(); });
}

WebSite HostedSite::site() {
  WebSite site{.identify = [this](const std::string& token) { return identify(token); },
               .close = [this] { test_.close(); }};
  add_participant_routes(site.routes);
  add_host_routes(site.routes);
  return site;
}

}  // namespace umpire
