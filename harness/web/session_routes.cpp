#include "web/session_routes.hpp"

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

using SessionAnswer = WebJson (*)(Call&, ActiveSession&, const SessionPolicy&);

Code code_in(const Call& call) {
  return {call["problem"], &language_named(call.body.at("language")), call.body.at("text")};
}

WebJson get_problems(Call& call, ActiveSession& active, const SessionPolicy&) {
  const Session session = active.session();
  return list_view(session.problems, [&](const SessionProblem& listed) {
    try {
      const std::shared_ptr<const Problem> problem = active.problem(listed.id);
      WebJson view = problem_view(listed.id, *problem, call.locale);
      view["statement"] = statement_view(*problem, pasted_statement_file(session, listed), call.locale);
      return view;
    } catch (const UserError& error) {
      // The code that was written for it must stay within reach.
      Problem gone;
      gone.id = listed.id;
      gone.groups.emplace_back().max_score = kFullScore;
      WebJson view = problem_view(listed.id, gone, call.locale);
      view["fault"] = call.locale(error.message());
      return view;
    }
  });
}

std::string starter_unless_gone(const ActiveSession& active, const std::string& problem, const Recipe& language) {
  std::shared_ptr<const Problem> found;
  try {
    found = active.problem(problem);
  } catch (const UserError&) {
    return "";  // The list of problems says why.
  }
  return starter_code(language, found->task);
}

WebJson get_solution(Call& call, ActiveSession& active, const SessionPolicy&) {
  const Session session = active.session();
  const Recipe& language = language_named(call["language"]);
  const fs::path file = solution_in(session, session.problem_named(call["problem"]), language);
  const Draft draft = read_draft(file);
  const std::string starter = starter_unless_gone(active, call["problem"], language);
  return {{"name", file.filename().string()},
          {"text", draft.version.empty() ? starter : draft.text},
          {"version", draft.version},
          {"starter", starter}};
}

WebJson put_solution(Call& call, ActiveSession& active, const SessionPolicy&) {
  const Code code{call["problem"], &language_named(call["language"]), call.body.at("text")};
  return {{"version", active.save(code, call.body.at("base"))}};
}

WebJson get_cases(Call& call, ActiveSession& active, const SessionPolicy&) {
  const Session session = active.session();
  const fs::path folder = own_cases_folder(session, session.problem_named(call["problem"]));
  return list_view(read_own_cases(folder), [&](const OwnCase& own) {
    return WebJson{{"name", own.name},
                   {"input", own.input},
                   {"answer", own.answer ? WebJson(*own.answer) : WebJson()},
                   {"version", own.version},
                   {"fault", call.locale(own.fault)}};
  });
}

WebJson post_case(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  OwnCase edited{call.body.value("name", ""), call.body.at("input"), {}, call.body.value("version", "")};
  if (!call.body.value("answer", WebJson()).is_null()) edited.answer = call.body.at("answer").get<std::string>();
  active.save_case(call["problem"], edited);
  return get_cases(call, active, policy);
}

WebJson post_check(Call& call, ActiveSession& active, const SessionPolicy&) {
  active.check_case(call["problem"], call.body.at("input"), call.locale);
  return WebJson::object();
}

WebJson delete_case(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  active.remove_case(call["problem"], call["name"], call.body.at("version"));
  return get_cases(call, active, policy);
}

WebJson tried_view(const Tried& tried, const Locale& locale) {
  return {{"result", result_view(tried.result, locale)},
          {"faults", texts_view(tried.faults, locale)},
          {"unjudged", tried.unjudged}};
}

WebJson post_run(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  return tried_view(active.run(code_in(call), policy.reveals_answers(), call.locale), call.locale);
}

WebJson post_diagnosis(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  return tried_view(active.diagnose_run(call["problem"], policy.reveals_answers(), call.locale), call.locale);
}

WebJson post_attempt(Call& call, ActiveSession&, const SessionPolicy& policy) {
  const std::string key = call.body.value("key", "");
  if (key.size() > kLongestKey) throw HttpError(400, say("An attempt's key has at most {} characters.", kLongestKey));
  return {{"number", policy.submit(call, code_in(call), key)}};
}

WebJson get_attempt(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  const Session session = active.session();
  const std::vector<size_t> numbers = session.attempt_numbers();
  const size_t number = call.number("number", SIZE_MAX / 2);
  if (!std::binary_search(numbers.begin(), numbers.end(), number)) throw not_found();
  const StoredAttempt attempt = session.attempt(number);
  WebJson view = stored_attempt_view(attempt, attempt.result, call.locale);
  if (policy.handles_failures) view["failure"] = call.locale(active.failure_of(number));
  return view;
}

WebJson delete_run(Call&, ActiveSession& active, const SessionPolicy&) {
  active.stop_run();
  return WebJson::object();
}

WebJson post_stop(Call& call, ActiveSession& active, const SessionPolicy&) {
  active.stop_attempts(call["problem"]);
  return WebJson::object();
}

WebJson post_grade(Call& call, ActiveSession& active, const SessionPolicy& policy) {
  std::vector<Attempt> attempts = active.timeline();
  std::reverse(attempts.begin(), attempts.end());  // An older one may have been stopped since it never ends.
  for (const Attempt& attempt : attempts) {
    const bool is_meant = call.body.value("number", attempt.number) == attempt.number;
    if (is_meant && (attempt.verdict != Verdict::JE || policy.handles_failures))
      active.enqueue(attempt.number, call.locale);
  }
  return WebJson::object();
}

[[noreturn]] void stream_queue(Call& call, SerialQueue& queue, const std::function<WebJson()>& state) {
  SerialQueue::Cursor cursor;
  call.stream(state,
              [&] { return list_view(queue.watch(cursor, kLookSeconds), progress_view).get<std::vector<WebJson>>(); });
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

std::vector<Route> session_routes(const SessionPolicy& policy) {
  const auto in_session = [&](const char* method, const std::string& path, SessionAnswer answer, size_t most = kKiB) {
    return Route{policy.role, method, "/api/tests/:test" + path,
                 [policy, answer](Call& call) { return json_response(answer(call, policy.active(call), policy)); },
                 most};
  };
  return {
      {policy.role, "GET", "/api/tests/:test", [policy](Call& call) { return json_response(policy.state(call)); }},
      {policy.role, "GET", "/api/tests/:test/events",
       [policy](Call& call) -> HttpResponse {
         stream_queue(call, policy.queue(call), [&] { return policy.state(call); });
       }},
      {policy.role, "GET", "/api/tests/:test/problems/:problem/attachments/:name",
       [policy](Call& call) {
         return statement_attachment(*policy.active(call).problem(call["problem"]), call["name"], call.locale);
       }},
      in_session("GET", "/problems", get_problems),
      in_session("GET", "/problems/:problem/solutions/:language", get_solution),
      in_session("PUT", "/problems/:problem/solutions/:language", put_solution, kLargestCodeBody),
      in_session("GET", "/problems/:problem/cases", get_cases),
      in_session("POST", "/problems/:problem/cases", post_case, kLargestCodeBody),
      in_session("POST", "/problems/:problem/check", post_check, kLargestCodeBody),
      in_session("DELETE", "/problems/:problem/cases/:name", delete_case),
      in_session("POST", "/problems/:problem/run", post_run, kLargestCodeBody),
      in_session("POST", "/problems/:problem/diagnosis", post_diagnosis),
      in_session("POST", "/problems/:problem/attempts", post_attempt, kLargestCodeBody),
      in_session("GET", "/attempts/:number", get_attempt),
      in_session("DELETE", "/run", delete_run),
      in_session("POST", "/problems/:problem/stop", post_stop),
      in_session("POST", "/grade", post_grade),
  };
}

}  // namespace umpire
