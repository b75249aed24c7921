#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "report/agreement.hpp"
#include "report/json.hpp"

namespace umpire {
namespace {

using Json = nlohmann::ordered_json;

/// 90 rather than 90.0, and null for no bound.
Json json_number(double number, double precision = 1e9) {
  if (!std::isfinite(number)) return nullptr;
  if (std::abs(number) >= 1e9) return number;
  const double rounded = std::round(number * precision) / precision;
  return rounded == std::floor(rounded) ? Json(static_cast<int64_t>(rounded)) : Json(rounded);
}

std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

void set_unless_empty(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

template <class Item, class Convert, class... More>
Json json_list(const std::vector<Item>& items, const Convert& convert, const More&... more) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(convert(item, more...));
  return list;
}

Json histograms_json(const Histograms& histograms) {
  Json object = Json::object();
  for (const auto& [name, histogram] : histograms) {
    Json counts = Json::object();
    for (const auto& [value, count] : histogram.counts) counts[fmt::format("{}", value)] = count;
    object[name] = {
        {"mean", json_number(histogram.mean())}, {"max", json_number(histogram.max())}, {"histogram", counts}};
  }
  return object;
}

void add_evidence(Json& object, const Evidence& evidence) {
  if (!object.contains("input")) object["input"] = evidence.input;
  if (evidence.dialogue.empty()) {
    object["expected"] = evidence.expected;
    object["actual"] = evidence.actual;
  }
  set_unless_empty(object, "dialogue", evidence.dialogue);
  set_unless_empty(object, "stderr", evidence.prints);
  set_unless_empty(object, "hint", evidence.hint);
  set_unless_empty(object, "input_drawing", evidence.drawings.input);
  set_unless_empty(object, "expected_drawing", evidence.drawings.expected);
  set_unless_empty(object, "actual_drawing", evidence.drawings.actual);
  if (evidence.is_for_judges) object["for_judges"] = true;
  if (evidence.are_tables) object["tables"] = true;
}

Json case_json(const CaseResult& test, const Locale& locale) {
  Json object = Json::object();
  object["name"] = test.name;
  object["verdict"] = name_of(test.verdict);
  object["cpu_ms"] = json_number(test.cpu_ms, 100);
  object["wall_ms"] = json_number(test.wall_ms, 100);
  object["memory_kib"] = test.memory_kib;
  object["message"] = locale(test.message);
  Json& metrics = object["metrics"] = Json::object();
  for (const auto& [name, value] : test.metrics) metrics[name] = json_number(value);
  set_unless_empty(object, "worker", test.worker);
  if (test.team_message) object["team_message"] = locale(*test.team_message);
  if (test.share < 1) object["share"] = json_number(test.share);
  if (test.evidence) add_evidence(object, *test.evidence);
  return object;
}

Json group_json(const GroupResult& group) {
  return {{"name", group.name},
          {"verdict", name_of(group.verdict)},
          {"score", json_number(group.score)},
          {"max_score", json_number(group.max_score)}};
}

Json counterexample_json(const Counterexample& example, const Locale& locale) {
  Json object = {{"input", example.input}, {"verdict", name_of(example.verdict)}, {"message", locale(example.message)}};
  add_evidence(object, example.evidence);
  if (example.is_cut) object["input_is_cut"] = true;
  if (example.is_public) object["public"] = true;
  if (example.team_message) object["team_message"] = locale(*example.team_message);
  return object;
}

Json timing_json(const Timing& timing) {
  return {{"items", timing.items},
          {"magnitude", timing.magnitude},
          {"cpu_ms", json_number(timing.cpu_ms, 100)},
          {"memory_kib", timing.memory_kib},
          {"verdict", name_of(timing.verdict)}};
}

Json diagnosis_json(const Diagnosis& diagnosis, const Locale& locale) {
  const auto add_line = [](Json& object, const SourceLine& line) {
    object.update(Json{{"file", line.file}, {"line", line.number}, {"code", line.code}});
  };
  const auto costly_json = [&](const CostlyLine& costly) {
    Json object = {{"share", json_number(costly.share, 1000)}};
    add_line(object, costly.line);
    return object;
  };
  Json object = {{"kind", name_of(diagnosis.kind)}, {"message", locale(diagnosis.message)}, {"values", Json::object()}};
  for (const auto& [name, text] : diagnosis.values) object["values"][name] = text;
  if (diagnosis.line.number > 0) add_line(object, diagnosis.line);
  set_unless_empty(object, "error", diagnosis.error);
  set_unless_empty(object, "input", diagnosis.input);
  if (diagnosis.exponent) object["exponent"] = json_number(*diagnosis.exponent, 100);
  if (!diagnosis.timings.empty()) object["timings"] = json_list(diagnosis.timings, timing_json);
  if (!diagnosis.costly_lines.empty()) object["lines"] = json_list(diagnosis.costly_lines, costly_json);
  if (diagnosis.is_public) object["public"] = true;
  return object;
}

Json search_json(const SearchCoverage& search, const Locale& locale) {
  const auto stage_json = [](const auto& stage) { return Json{{"name", stage.first}, {"run", stage.second}}; };
  return {{"stages", json_list(search.stages, stage_json)},
          {"unanswered", search.unanswered},
          {"timings", json_list(search.timings, timing_json)},
          {"remarks", json_list(search.remarks, [&](const Message& remark) { return Json(locale(remark)); })}};
}

Json sweep_json(const Sweep& sweep, const Locale& locale) {
  Json object = {{"total", sweep.total ? Json(*sweep.total) : Json()},
                 {"run", sweep.run},
                 {"failed", sweep.failed},
                 {"complete", sweep.is_complete()},
                 {"method", sweep.method},
                 {"process_per_input", sweep.process_per_input},
                 {"keeps_state", sweep.keeps_state},
                 {"behaves_randomly", sweep.behaves_randomly},
                 {"seconds", json_number(sweep.seconds, 100)},
                 {"metrics", histograms_json(sweep.metrics)}};
  if (sweep.resumes_games) object["resumes_games"] = true;
  if (sweep.seed) object["seed"] = *sweep.seed;
  set_unless_empty(object, "stopped", locale(sweep.stopped));
  if (!sweep.reference_metrics.empty()) object["reference_metrics"] = histograms_json(sweep.reference_metrics);
  set_unless_empty(object, "shrinking", locale(sweep.shrinking));
  if (sweep.search) object["search"] = search_json(*sweep.search, locale);
  object["counterexamples"] = json_list(sweep.counterexamples, counterexample_json, locale);
  if (!sweep.differences.empty()) object["differences"] = json_list(sweep.differences, counterexample_json, locale);
  if (!sweep.caveats.empty()) object["caveats"] = json_list(sweep.caveats, locale);
  return object;
}

Json problem_json(const ProblemInfo& problem) {
  Json object = {{"id", problem.id},
                 {"title", problem.title},
                 {"max_score", json_number(problem.max_score)},
                 {"digest", problem.digest}};
  set_unless_empty(object, "model_name", problem.model_name);
  set_unless_empty(object, "model_source", problem.model_source);
  if (problem.level > 0) object["level"] = problem.level;
  set_unless_empty(object, "topic", problem.topic);
  set_unless_empty(object, "status", problem.status);
  set_unless_empty(object, "level_name", problem.level_name);
  if (!problem.tags.empty()) object["tags"] = problem.tags;
  if (problem.weight) object["weight"] = json_number(*problem.weight);
  return object;
}

Json grade_json(const PolicyGrade& grade) {
  const auto adjustment_json = [](const Adjustment& step) {
    return Json{{"kind", step.kind}, {"points", json_number(step.points)}, {"reason", step.reason}};
  };
  return {{"problem", grade.problem},
          {"raw", grade.raw ? json_number(*grade.raw) : Json()},
          {"adjustments", json_list(grade.adjustments, adjustment_json)},
          {"score", json_number(grade.score)},
          {"late", grade.is_late},
          {"late_seconds", grade.late_seconds ? json_number(*grade.late_seconds) : Json()},
          {"attempt", grade.attempt},
          {"attempts", grade.attempts}};
}

Json student_json(const Student& student) {
  Json object = {{"name", student.name}, {"total", json_number(student.total)}, {"missing", student.missing}};
  set_unless_empty(object, "id", student.id);
  set_unless_empty(object, "group", student.group);
  object["ungraded"] = student.ungraded;
  if (!student.grades.empty()) object["grades"] = json_list(student.grades, grade_json);
  return object;
}

Json layout_json(const DownloadLayout& one) { return {{"download", one.download}, {"layout", one.layout}}; }

Json mistake_json(const Mistake& mistake, const Locale& locale) {
  Json object = {{"problem", mistake.problem},
                 {"students", mistake.students},
                 {"cases", mistake.cases},
                 {"counterexample", counterexample_json(mistake.example, locale)}};
  set_unless_empty(object, "case", mistake.example_case);
  return object;
}

Json pair_json(const SimilarPair& pair) {
  const auto answer_json = [](const WrongAnswer& wrong) {
    return Json{{"case", wrong.test}, {"answer", wrong.answer}};
  };
  const auto piece_json = [](const SourcePiece& piece) {
    return Json{{"text", piece.text}, {"match", name_of(piece.match)}};
  };
  Json object = {
      {"students", pair.students}, {"problem", pair.problem}, {"similarity", pair.similarity}, {"files", pair.files}};
  if (!pair.same_wrong_answers.empty()) object["same_wrong_answers"] = json_list(pair.same_wrong_answers, answer_json);
  if (!pair.sources[0].empty())
    object["sources"] = Json::array({json_list(pair.sources[0], piece_json), json_list(pair.sources[1], piece_json)});
  return object;
}

Json similar_group_json(const SimilarGroup& group) {
  return {{"students", group.students}, {"problem", group.problem}, {"similarity", group.similarity}};
}

Json remark_json(const Remark& remark) {
  return {{"kind", remark.kind},
          {"student", remark.student},
          {"problem", remark.problem},
          {"files", remark.files},
          {"text", remark.text}};
}

Json survivor_json(const Survivor& survivor) {
  Json object = {
      {"problem", survivor.problem}, {"file", survivor.file}, {"line", survivor.line}, {"change", survivor.change}};
  set_unless_empty(object, "input", survivor.input);
  return object;
}

Json check_json(const Check& check) {
  return {{"problem", check.problem},
          {"name", check.name},
          {"status", name_of(check.status)},
          {"message", check.message},
          {"file", check.file}};
}

Json attempt_json(const Attempt& attempt) {
  return {{"number", attempt.number},
          {"problem", attempt.problem},
          {"seconds", json_number(attempt.seconds, 10)},
          {"late", attempt.is_late},
          {"counts", attempt.counts},
          {"verdict", name_of(attempt.verdict)},
          {"score", json_number(attempt.score)},
          {"max_score", json_number(attempt.max_score)},
          {"examples_alone", attempt.tested == Tested::examples},
          {"tested", name_of(attempt.tested)}};
}

}  // namespace

std::string result_as_json(const Result& result, const Locale& locale) {
  Json object = {{"problem", result.problem}, {"submission", result.submission}};
  set_unless_empty(object, "student", result.student);
  object.update(Json{{"language", result.language},
                     {"form", result.form},
                     {"verdict", name_of(result.verdict)},
                     {"score", json_number(result.score)},
                     {"max_score", json_number(result.max_score)},
                     {"message", locale(result.message)},
                     {"notes", json_list(result.notes, locale)}});
  if (!result.private_notes.empty()) object["private_notes"] = json_list(result.private_notes, locale);
  if (result.is_on_examples_alone()) object["examples_alone"] = true;
  if (result.tested) object["tested"] = name_of(*result.tested);
  set_unless_empty(object, "site_verdict", result.site_verdict);
  set_unless_empty(object, "site_result", result.site_result);
  if (!result.parameters.empty()) object["parameters"] = result.parameters;
  object["groups"] = json_list(result.groups, group_json);
  object["cases"] = json_list(result.cases, case_json, locale);
  if (result.reference)
    object["reference"] = {{"name", result.reference->name}, {"metrics", histograms_json(result.reference->metrics)}};
  if (result.sweep) object["sweep"] = sweep_json(*result.sweep, locale);
  if (result.diagnosis) object["diagnosis"] = diagnosis_json(*result.diagnosis, locale);
  object["toolchain"] = result.toolchain;
  set_unless_empty(object, "worker", result.worker);
  object["limits"] = {{"time_seconds", json_number(result.limits.time_seconds)},
                      {"memory_mib", json_number(result.limits.memory_mib)},
                      {"output_mib", json_number(result.limits.output_mib)}};
  object["problem_digest"] = result.problem_digest;
  object["submission_digest"] = result.submission_digest;
  set_unless_empty(object, "replay", result.replay);
  set_unless_empty(object, "source", result.source);
  return dumped(object);
}

void write_json(const Report& report, const Locale& locale, const TextSink& sink) {
  Json head = {{"format", kReportFormat},
               {"version", report.version},
               {"command", report.command},
               {"isolation", report.isolation},
               {"problems", json_list(report.problems, problem_json)}};
  const bool is_of_class = report.is_gradebook() || report.is_similar();
  if (is_of_class) {
    head["layouts"] = json_list(report.layouts, layout_json);
    head["students"] = json_list(report.students, student_json);
    head["remarks"] = json_list(report.remarks, remark_json);
    head["groups"] = json_list(report.groups, similar_group_json);
  }
  if (report.is_gradebook()) head["mistakes"] = json_list(report.mistakes, mistake_json, locale);
  if (report.is_replay()) {
    Json& table = head["agreement"] = Json::object();
    for (const auto& [site, ours] : agreement_of(report).counts) {
      for (const auto& [verdict, count] : ours) table[site][name_of(verdict)] = count;
    }
  }
  if (!report.checks.empty()) head["checks"] = json_list(report.checks, check_json);
  if (report.strength) {
    head["strength"] = {{"mutants", report.strength->mutants},
                        {"killed", report.strength->killed},
                        {"survivors", json_list(report.strength->survivors, survivor_json)}};
  }
  if (report.session) {
    head["session"] = {{"minutes", json_number(report.session->minutes)},
                       {"used_seconds", json_number(report.session->used_seconds, 10)},
                       {"attempts", json_list(report.session->attempts, attempt_json)}};
  }
  std::string text = "{\n";
  for (const auto& [key, value] : head.items()) text += "  \"" + key + "\": " + dumped(value) + ",\n";
  sink(text);
  const char* separator = "\n    ";
  if (is_of_class) {
    sink("  \"pairs\": [");
    for (const SimilarPair& pair : report.pairs) sink(std::exchange(separator, ",\n    ") + dumped(pair_json(pair)));
    sink("\n  ],\n");
  }
  sink("  \"results\": [");
  separator = "\n    ";
  report.for_each_result(
      [&](const Result& result) { sink(std::exchange(separator, ",\n    ") + result_as_json(result, locale)); });
  sink("\n  ]\n}\n");
}

}  // namespace umpire
