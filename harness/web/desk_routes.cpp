#include "web/desk_routes.hpp"

#include "language/templates.hpp"
#include "practice/workspace.hpp"
#include "web/statement_view.hpp"
#include "web/views.hpp"

namespace umpire {
namespace {

/// Room for a draft whose every character JSON has to escape.
constexpr size_t kLargestCodeBody = 4 * kLargestDraft;
constexpr size_t kLongestKey = 64;
/// How soon a save in another editor shows.
constexpr double kLookSeconds = 0.5;

using DeskAnswer = WebJson (*)(Call&, Desk&, const DeskPolicy&);

Code code_in(const Call& call) {
  return {call["problem"], &language_named(call.body.at("language")), call.body.at("text")};
}

WebJson get_problems(Call& call, Desk& desk, const DeskPolicy&) {
  return list_view(desk.session().problems, [&](const SessionProblem& listed) {
    const std::shared_ptr<const Problem> problem = desk.problem(listed.id);
    WebJson view = problem_view(listed.id, *problem, call.locale);
    view["statement"] = statement_view(*problem, call.locale);
    return view;
  });
}

WebJson get_solution(Call& call, Desk& desk, const DeskPolicy&) {
  const Session session = desk.session();
  const Recipe& language = language_named(call["language"]);
  const fs::path file = solution_in(session, session.problem_named(call["problem"]), language);
  const Draft draft = read_draft(file);
  const std::shared_ptr<const Problem> problem = desk.problem(call["problem"]);
  const std::string starter = starter_code(language, problem->signature ? &*problem->signature : nullptr);
  return {{"name", file.filename().string()},
          {"text", draft.version.empty() ? starter : draft.text},
          {"version", draft.version},
          {"starter", starter}};
}

WebJson put_solution(Call& call, Desk& desk, const DeskPolicy&) {
  const Code code{call["problem"], &language_named(call["language"]), call.body.at("text")};
  return {{"version", desk.save(code, call.body.at("base"))}};
}

WebJson get_cases(Call& call, Desk& desk, const DeskPolicy&) {
  const Session session = desk.session();
  const fs::path folder = own_cases_folder(session, session.problem_named(call["problem"]));
  return list_view(read_own_cases(folder), [&](const OwnCase& own) {
    return WebJson{{"name", own.name},
                   {"input", own.input},
                   {"answer", own.answer ? WebJson(*own.answer) : WebJson()},
                   {"version", own.version},
                   {"fault", call.locale(own.fault)}};
  });
}

WebJson post_case(Call& call, Desk& desk, const DeskPolicy& policy) {
  OwnCase edited{call.body.value("name", ""), call.body.at("input"), {}, call.body.value("version", "")};
  if (!call.body.value("answer", WebJson()).is_null()) edited.answer = call.body.at("answer").get<std::string>();
  desk.save_case(call["problem"], edited);
  return get_cases(call, desk, policy);
}

WebJson delete_case(Call& call, Desk& desk, const DeskPolicy& policy) {
  desk.remove_case(call["problem"], call["name"], call.body.at("version"));
  return get_cases(call, desk, policy);
}

WebJson post_run(Call& call, Desk& desk, const DeskPolicy& policy) {
  const Tried tried = desk.run(code_in(call), policy.reveals_answers(), call.locale);
  return {{"result", result_view(tried.result, call.locale)},
          {"faults", texts_view(tried.faults, call.locale)},
          {"unjudged", tried.unjudged}};
}

WebJson post_attempt(Call& call, Desk&, const DeskPolicy& policy) {
  const std::string key = call.body.value("key", "");
  if (key.size() > kLongestKey) throw HttpError(400, say("An attempt's key has at most {} characters.", kLongestKey));
  return {{"number", policy.submit(call, code_in(call), key)}};
}

WebJson get_attempt(Call& call, Desk& desk, const DeskPolicy& policy) {
  const Session session = desk.session();
  const std::vector<size_t> numbers = session.attempt_numbers();
  const size_t number = call.number("number", SIZE_MAX / 2);
  if (!std::binary_search(numbers.begin(), numbers.end(), number)) throw not_found();
  const StoredAttempt attempt = session.attempt(number);
  WebJson view = stored_attempt_view(attempt, attempt.result, call.locale);
  if (policy.handles_failures) view["failure"] = call.locale(desk.failure_of(number));
  return view;
}

WebJson delete_run(Call&, Desk& desk, const DeskPolicy&) {
  desk.stop_run();
  return WebJson::object();
}

WebJson post_stop(Call& call, Desk& desk, const DeskPolicy&) {
  desk.stop_attempts(call["problem"]);
  return WebJson::object();
}

WebJson post_grade(Call& call, Desk& desk, const DeskPolicy& policy) {
  for (const Attempt& attempt : desk.timeline()) {
    if (attempt.verdict != Verdict::JE || policy.handles_failures) desk.queue(attempt.number, call.locale);
  }
  return WebJson::object();
}

[[noreturn]] void stream_lane(Call& call, Lane& lane, const std::function<WebJson()>& state) {
  Lane::Cursor cursor;
  call.stream(state,
              [&] { return list_view(lane.watch(cursor, kLookSeconds), progress_view).get<std::vector<WebJson>>(); });
}

}  // namespace

const Recipe& language_named(const std::string& id) {
  Strings ids;
  for (const Recipe* language : languages()) {
    if (language->id == id) return *language;
    ids.push_back(language->id);
  }
  throw HttpError(400, say("`{}` is not a language. Use one of: {}", id, join(ids, ", ")));
}

std::vector<Route> desk_routes(const DeskPolicy& policy) {
  const auto at_desk = [&](const char* method, const std::string& path, DeskAnswer answer, size_t most = kKiB) {
    return Route{policy.role, method, "/api/tests/:test" + path,
                 [policy, answer](Call& call) { return json_response(answer(call, policy.desk(call), policy)); }, most};
  };
  return {
      {policy.role, "GET", "/api/tests/:test", [policy](Call& call) { return json_response(policy.state(call)); }},
      {policy.role, "GET", "/api/tests/:test/events",
       [policy](Call& call) -> HttpResponse {
         stream_lane(call, policy.lane(call), [&] { return policy.state(call); });
       }},
      {policy.role, "GET", "/api/tests/:test/problems/:problem/attachments/:name",
       [policy](Call& call) {
         return statement_attachment(*policy.desk(call).problem(call["problem"]), call["name"], call.locale);
       }},
      at_desk("GET", "/problems", get_problems),
      at_desk("GET", "/problems/:problem/solutions/:language", get_solution),
      at_desk("PUT", "/problems/:problem/solutions/:language", put_solution, kLargestCodeBody),
      at_desk("GET", "/problems/:problem/cases", get_cases),
      at_desk("POST", "/problems/:problem/cases", post_case, kLargestCodeBody),
      at_desk("DELETE", "/problems/:problem/cases/:name", delete_case),
      at_desk("POST", "/problems/:problem/run", post_run, kLargestCodeBody),
      at_desk("POST", "/problems/:problem/attempts", post_attempt, kLargestCodeBody),
      at_desk("GET", "/attempts/:number", get_attempt),
      at_desk("DELETE", "/run", delete_run),
      at_desk("POST", "/problems/:problem/stop", post_stop),
      at_desk("POST", "/grade", post_grade),
  };
}

}  // namespace umpire
