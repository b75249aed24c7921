#include "web/views.hpp"

#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"
#include "language/toolchain.hpp"
#include "practice/workspace.hpp"
#include "report/json.hpp"
#include "report/phrases.hpp"
#include "report/result_html.hpp"
#include "support/encoding.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

/// `runs` are cases or counterexamples, and `views` their JSON.
template <class Runs>
void add_evidence_views(WebJson& views, const Runs& runs, const Strings& parameters, ResultHtml& html) {
  for (size_t i = 0; i < runs.size(); ++i) {
    WebJson& view = views[i];
    if (view.contains("input"))
      view["html"] = html.evidence(runs[i].verdict, runs[i].message, runs[i].evidence, parameters);
    if (!view.contains("dialogue")) continue;
    view["turns"] = list_view(exchanges_of(view["dialogue"]), [](const Exchange& exchange) {
      return WebJson{{"number", exchange.number}, {"said", exchange.said}, {"reply", exchange.reply}};
    });
    view.erase("dialogue");
  }
}

WebJson activity_view(const Activity& activity) {
  return {{"kind", activity.kind}, {"problem", activity.problem}, {"attempt", activity.attempt}};
}

WebJson counted(const char* type, size_t done, size_t total) {
  return {{"type", type}, {"done", done}, {"total", total}};
}

WebJson event_view(const CaseFinished& test) {
  WebJson view = counted("case", test.done, test.total);
  view["group"] = test.name.substr(0, test.name.rfind('/'));
  view["verdict"] = name_of(test.verdict);
  return view;
}
WebJson event_view(const SweepAdvanced& sweep) { return counted("sweep", sweep.done, sweep.total); }
WebJson event_view(const InputsPrepared& made) { return counted("inputs", made.done, made.total); }
WebJson event_view(const SubmissionFinished& one) { return counted("submission", one.done, one.total); }
WebJson event_view(const MutantFinished& one) { return counted("submission", one.done, one.total); }
WebJson event_view(const SearchAdvanced& search) { return counted("search", search.tried, 0); }
WebJson event_view(const SweepWillBeLong& sweep) { return counted("sweep", 0, sweep.inputs); }
WebJson event_view(const TimeLimitChosen& limit) { return {{"type", "time_limit"}, {"seconds", limit.seconds}}; }

}  // namespace

WebJson texts_view(const Messages& texts, const Locale& locale) { return list_view(texts, locale); }

WebJson caller_view(const Caller& caller, const WebSite& site) {
  const auto language_view = [&](const Recipe* language) {
    return WebJson{{"id", language->id},
                   {"name", language->name},
                   {"extension", language->extensions[0]},
                   {"is_installed", site.executor->toolchain_stamp(*language).has_value()}};
  };
  const std::array roles = {"ticket", "learner", "guest", "participant", "host"};
  return {{"role", roles.at(static_cast<size_t>(caller.role))},
          {"version", umpire_version()},
          {"locale", site.locale},
          {"languages", list_view(languages(), language_view)}};
}

WebJson problem_view(const std::string& id, const Problem& problem, const Locale& locale) {
  const std::vector<Parameter> parameters = problem.task.input_lines();
  const auto sample = std::find_if(problem.cases.begin(), problem.cases.end(), std::mem_fn(&Case::is_sample));
  // A pattern for a person's own cases.
  std::string pattern;
  if (sample != problem.cases.end() && sample->input.size() < (problem.schema ? 4 : 1) * kKiB) {
    const bool is_hidden = problem.is_interactive || sample->shown_input.exists();
    pattern = !is_hidden      ? sample->input.text()
              : problem.rules ? inputs::text_of(*problem.rules, inputs::simplest_input(*problem.rules))
                              : "";
  }
  Strings allowed = problem.languages;
  for (const Recipe* language : languages()) {
    if (problem.allows(*language) && !has(allowed, language->id)) allowed.push_back(language->id);
  }
  return {{"id", id},
          {"title", problem.title(locale.id())},
          {"max_score", problem.groups[0].max_score},
          {"is_interactive", problem.is_interactive},
          {"is_dialogue", problem.is_dialogue()},
          {"has_questions", !problem.task.callbacks().empty()},
          {"has_adaptive_judge", std::any_of(problem.cases.begin(), problem.cases.end(), is_adaptive)},
          {"parameters", list_view(parameters, [](const Parameter& parameter) { return parameter.name; })},
          {"sample_input", pattern},
          {"has_hidden_tests", !problem.cases.empty() && !problem.has_only_samples()},
          {"languages", allowed}};
}

WebJson attempt_view(const Attempt& attempt) {
  return {{"number", attempt.number},     {"problem", attempt.problem},     {"seconds", attempt.seconds},
          {"late", attempt.is_late},      {"counts", attempt.counts},       {"verdict", name_of(attempt.verdict)},
          {"score", attempt.score},       {"max_score", attempt.max_score}, {"tested", name_of(attempt.tested)},
          {"refuted", attempt.is_refuted}};
}

WebJson result_view(const Result& result, const Locale& locale) {
  WebJson view = WebJson::parse(result_as_json(result, locale));
  ResultHtml html(locale);
  view["html"] = {
      {"remarks", html.remarks(result)}, {"groups", html.groups(result)}, {"figures", html.figures(result)}};
  add_evidence_views(view["cases"], result.cases, result.parameters, html);
  if (!result.sweep) return view;
  add_evidence_views(view["sweep"]["counterexamples"], result.sweep->counterexamples, result.parameters, html);
  if (!result.sweep->differences.empty())
    add_evidence_views(view["sweep"]["differences"], result.sweep->differences, result.parameters, html);
  return view;
}

WebJson stored_attempt_view(const StoredAttempt& attempt, const std::optional<Result>& result, const Locale& locale) {
  const Recipe* language = language_of(attempt.source);
  return {{"language", language != nullptr ? language->id : ""},
          {"source", decode_text(read_file(attempt.source)).value_or("")},
          {"result", result ? result_view(*result, locale) : WebJson()}};
}

WebJson review_view(const Report& report, const Locale& locale) {
  WebJson results = WebJson::array();
  report.for_each_result([&](const Result& result) { results.push_back(result_view(result, locale)); });
  const auto model_view = [](const ProblemInfo& problem) {
    return WebJson{{"problem", problem.id}, {"name", problem.model_name}, {"source", problem.model_source}};
  };
  return {{"used_seconds", report.session.value_or(SessionReview{}).used_seconds},
          {"results", results},
          {"models", list_view(report.problems, model_view)}};
}

WebJson turn_view(const Game::Turn& turn, const Locale& locale) {
  WebJson view = {{"reply", turn.reply}, {"refusal", locale(turn.refusal)}, {"metrics", WebJson::object()}};
  for (const auto& [name, value] : turn.metrics) view["metrics"][locale(metric_name(name))] = value;
  if (turn.ruling)
    view["ending"] = {{"verdict", name_of(turn.ruling->verdict)}, {"message", locale(turn.ruling->message)}};
  return view;
}

WebJson progress_view(const SerialQueue::Progress& progress) {
  WebJson view = std::visit([](const auto& event) { return event_view(event); }, progress.event);
  view["activity"] = activity_view(progress.activity);
  return view;
}

WebJson session_state_view(ActiveSession& active) {
  // Read first: an attempt is graded before its task ends, so none is ever shown as neither.
  const WebJson activities = list_view(active.queue().activities(), activity_view);
  const Session session = active.session();
  WebJson files = WebJson::object();
  for (const SessionProblem& problem : session.problems) {
    WebJson versions = WebJson::object();
    const std::vector<fs::path> solutions = solutions_of(session, problem);
    for (const fs::path& file : solutions) versions.emplace(language_of(file)->id, version_of(file));
    files[problem.id] = {{"language", solutions.empty() ? session.language : language_of(solutions[0])->id},
                         {"solutions", versions},
                         {"cases", version_of_cases(own_cases_folder(session, problem))}};
  }
  return {{"began_at", session.began_at},
          {"ends_at", session.began_at + session.minutes * 60},
          {"is_timed", session.is_timed()},
          {"is_finished", session.ended_at.has_value()},
          {"attempts", list_view(active.timeline(), attempt_view)},
          {"activities", activities},
          {"files", files}};
}

}  // namespace umpire
