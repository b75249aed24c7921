#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

using Parsed = nlohmann::json;

constexpr int kDeepestReport = 16;

Parsed parse_shallow(std::string_view text) {
  return Parsed::parse(text, [](int depth, Parsed::parse_event_t, Parsed&) {
    if (depth > kDeepestReport) throw std::invalid_argument("it is nested too deeply");
    return true;
  });
}

/// Only what the contract has always had is required, so that a trimmed report still opens.
const Parsed& field(const Parsed& object, const char* key) {
  static const Parsed absent;
  if (!object.is_object() && !object.is_null())
    throw std::invalid_argument(std::string("an object with `") + key + "` is expected");
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

template <class Value>
Value field_or(const Parsed& object, const char* key, Value fallback) {
  return field(object, key).is_null() ? fallback : field(object, key).get<Value>();
}

std::string text_in(const Parsed& object, const char* key) { return field_or<std::string>(object, key, ""); }
double number_in(const Parsed& object, const char* key) { return field_or(object, key, 0.0); }
double max_score_in(const Parsed& object) { return field_or(object, "max_score", kUnbounded); }
size_t count_in(const Parsed& object, const char* key) {
  return static_cast<size_t>(std::clamp(number_in(object, key), 0.0, 1e15));
}

Verdict verdict_in(const Parsed& object) {
  const std::optional<Verdict> verdict = verdict_named(text_in(object, "verdict"));
  if (!verdict) throw std::invalid_argument("a verdict is missing or unknown");
  return *verdict;
}

template <class Convert>
auto list_in(const Parsed& object, const char* key, Convert convert) {
  std::vector<decltype(convert(object))> items;
  for (const Parsed& item : field(object, key)) items.push_back(convert(item));
  return items;
}

Messages messages_in(const Parsed& object, const char* key) {
  return list_in(object, key, [](const Parsed& item) { return Message(item.get<std::string>()); });
}

std::optional<Message> team_message_in(const Parsed& object) {
  return object.contains("team_message") ? std::optional<Message>(text_in(object, "team_message")) : std::nullopt;
}

Histograms histograms_in(const Parsed& object, const char* key) {
  Histograms histograms;
  for (const auto& [name, summary] : field(object, key).items()) {
    for (const auto& [value, count] : field(summary, "histogram").items())
      histograms[name].counts[parse_number(value).value_or(0)] = count.get<size_t>();
  }
  return histograms;
}

Evidence evidence_in(const Parsed& object) {
  return {text_in(object, "input"),
          text_in(object, "expected"),
          text_in(object, "actual"),
          text_in(object, "dialogue"),
          text_in(object, "stderr"),
          text_in(object, "hint"),
          field_or(object, "for_judges", false),
          {text_in(object, "input_drawing"), text_in(object, "expected_drawing"), text_in(object, "actual_drawing")},
          field_or(object, "tables", false)};
}

CaseResult case_in(const Parsed& object) {
  return {text_in(object, "name"),
          verdict_in(object),
          number_in(object, "cpu_ms"),
          number_in(object, "wall_ms"),
          count_in(object, "memory_kib"),
          text_in(object, "message"),
          field_or(object, "metrics", Metrics{}),
          object.contains("input") ? std::optional(evidence_in(object)) : std::nullopt,
          false,
          {},
          text_in(object, "worker"),
          field_or(object, "share", 1.0),
          team_message_in(object)};
}

Timing timing_in(const Parsed& item) {
  return {count_in(item, "items"), std::max(number_in(item, "magnitude"), 0.0), number_in(item, "cpu_ms"),
          count_in(item, "memory_kib"), verdict_in(item)};
}

Diagnosis diagnosis_in(const Parsed& object) {
  const auto line_in = [](const Parsed& item) {
    return SourceLine{text_in(item, "file"), count_in(item, "line"), text_in(item, "code")};
  };
  Diagnosis diagnosis{.kind = diagnosis_kind_named(text_in(object, "kind")),
                      .message = text_in(object, "message"),
                      .line = line_in(object),
                      .error = text_in(object, "error"),
                      .input = text_in(object, "input"),
                      .timings = list_in(object, "timings", timing_in),
                      .costly_lines = list_in(object, "lines",
                                              [&](const Parsed& item) {
                                                return CostlyLine{line_in(item), number_in(item, "share")};
                                              }),
                      .is_public = field_or(object, "public", false)};
  for (const auto& [name, text] : field(object, "values").items())
    diagnosis.values.emplace_back(name, text.get<std::string>());
  // The parser sorts them by name. With no line they are the two outputs, and the expected one goes first.
  if (diagnosis.line.number == 0) std::ranges::reverse(diagnosis.values);
  if (object.contains("exponent")) diagnosis.exponent = number_in(object, "exponent");
  return diagnosis;
}

SearchCoverage search_in(const Parsed& object) {
  return {list_in(object, "stages",
                  [](const Parsed& item) { return std::pair(text_in(item, "name"), count_in(item, "run")); }),
          count_in(object, "unanswered"), list_in(object, "timings", timing_in), messages_in(object, "remarks")};
}

Counterexample counterexample_in(const Parsed& object) {
  return {text_in(object, "input"),
          verdict_in(object),
          text_in(object, "message"),
          evidence_in(object),
          field_or(object, "input_is_cut", false),
          field_or(object, "public", false),
          team_message_in(object)};
}

Sweep sweep_in(const Parsed& object) {
  Sweep sweep{{},
              count_in(object, "run"),
              count_in(object, "failed"),
              {},
              text_in(object, "method"),
              field_or(object, "process_per_input", false),
              field_or(object, "resumes_games", false),
              field_or(object, "keeps_state", false),
              field_or(object, "behaves_randomly", false),
              text_in(object, "stopped"),
              number_in(object, "seconds"),
              histograms_in(object, "metrics"),
              histograms_in(object, "reference_metrics")};
  if (!field(object, "total").is_null()) sweep.total = count_in(object, "total");
  if (object.contains("seed")) sweep.seed = field_or<uint64_t>(object, "seed", 0);
  sweep.counterexamples = list_in(object, "counterexamples", counterexample_in);
  sweep.shrinking = text_in(object, "shrinking");
  sweep.differences = list_in(object, "differences", counterexample_in);
  sweep.caveats = messages_in(object, "caveats");
  if (const Parsed& search = field(object, "search"); !search.is_null()) sweep.search = search_in(search);
  return sweep;
}

Result result_in(const Parsed& object) {
  Result result{text_in(object, "problem"),  text_in(object, "submission"), text_in(object, "student"),
                text_in(object, "language"), text_in(object, "form"),       verdict_in(object),
                number_in(object, "score"),  max_score_in(object),          text_in(object, "message"),
                messages_in(object, "notes")};
  result.parameters = field_or(object, "parameters", Strings{});
  result.tested = tested_named(text_in(object, "tested"));
  result.site_verdict = text_in(object, "site_verdict");
  result.site_result = text_in(object, "site_result");
  result.private_notes = messages_in(object, "private_notes");
  result.groups = list_in(object, "groups", [](const Parsed& item) {
    return GroupResult{text_in(item, "name"), verdict_in(item), number_in(item, "score"), max_score_in(item)};
  });
  result.cases = list_in(object, "cases", case_in);
  if (const Parsed& reference = field(object, "reference"); !reference.is_null())
    result.reference = {text_in(reference, "name"), histograms_in(reference, "metrics")};
  if (const Parsed& sweep = field(object, "sweep"); !sweep.is_null()) result.sweep = sweep_in(sweep);
  if (const Parsed& diagnosis = field(object, "diagnosis"); !diagnosis.is_null())
    result.diagnosis = diagnosis_in(diagnosis);
  const Parsed& limits = field(object, "limits");
  result.limits = {number_in(limits, "time_seconds"), number_in(limits, "memory_mib"), number_in(limits, "output_mib")};
  result.toolchain = text_in(object, "toolchain");
  result.worker = text_in(object, "worker");
  result.problem_digest = text_in(object, "problem_digest");
  result.submission_digest = text_in(object, "submission_digest");
  result.replay = text_in(object, "replay");
  result.source = text_in(object, "source");
  return result;
}

Check check_in(const Parsed& object) {
  Check check{text_in(object, "problem"), text_in(object, "name"), Check::Status::failed, text_in(object, "message"),
              text_in(object, "file")};
  for (const Check::Status status : {Check::Status::passed, Check::Status::warning, Check::Status::skipped}) {
    if (name_of(status) == text_in(object, "status")) check.status = status;
  }
  return check;
}

Attempt attempt_in(const Parsed& object) {
  return {count_in(object, "number"),
          text_in(object, "problem"),
          number_in(object, "seconds"),
          field_or(object, "late", false),
          field_or(object, "counts", false),
          verdict_in(object),
          number_in(object, "score"),
          max_score_in(object),
          tested_named(text_in(object, "tested"))
              .value_or(field_or(object, "examples_alone", false) ? Tested::examples : Tested::full)};
}

PolicyGrade grade_in(const Parsed& object) {
  const auto if_given = [&](const char* key) {
    return field(object, key).is_null() ? std::nullopt : std::optional(number_in(object, key));
  };
  const auto adjustment_in = [](const Parsed& item) {
    return Adjustment{text_in(item, "kind"), number_in(item, "points"), text_in(item, "reason")};
  };
  return {text_in(object, "problem"),      if_given("raw"),
          number_in(object, "score"),      list_in(object, "adjustments", adjustment_in),
          field_or(object, "late", false), if_given("late_seconds"),
          count_in(object, "attempt"),     count_in(object, "attempts")};
}

SimilarPair pair_in(const Parsed& object) {
  using Both = std::array<std::string, 2>;
  const auto answer_in = [](const Parsed& item) { return WrongAnswer{text_in(item, "case"), text_in(item, "answer")}; };
  SimilarPair pair{field_or(object, "students", Both{}), text_in(object, "problem"), number_in(object, "similarity"),
                   field_or(object, "files", Both{}), list_in(object, "same_wrong_answers", answer_in)};
  size_t side = 0;
  for (const Parsed& pieces : field(object, "sources")) {
    for (const Parsed& piece : pieces) {
      const std::string match = text_in(piece, "match");
      pair.sources.at(side).push_back({text_in(piece, "text"), match == "rare"    ? Match::rare
                                                               : match == "usual" ? Match::usual
                                                                                  : Match::none});
    }
    ++side;
  }
  return pair;
}

Report report_in(const Parsed& object) {
  Report report{text_in(object, "command"), text_in(object, "version"), text_in(object, "isolation")};
  report.problems = list_in(object, "problems", [](const Parsed& item) {
    ProblemInfo problem{text_in(item, "id"),     text_in(item, "title"),      max_score_in(item),
                        text_in(item, "digest"), text_in(item, "model_name"), text_in(item, "model_source")};
    if (item.contains("weight")) problem.weight = field_or(item, "weight", kUnbounded);
    return problem;
  });
  report.students = list_in(object, "students", [](const Parsed& item) {
    return Student{text_in(item, "name"),
                   number_in(item, "total"),
                   field_or(item, "missing", Strings{}),
                   text_in(item, "id"),
                   field_or(item, "ungraded", Strings{}),
                   list_in(item, "grades", grade_in),
                   text_in(item, "group")};
  });
  report.layouts = list_in(object, "layouts", [](const Parsed& item) {
    return DownloadLayout{text_in(item, "download"), text_in(item, "layout")};
  });
  report.mistakes = list_in(object, "mistakes", [](const Parsed& item) {
    return Mistake{text_in(item, "problem"), field_or(item, "students", Strings{}), field_or(item, "cases", Strings{}),
                   counterexample_in(field(item, "counterexample")), text_in(item, "case")};
  });
  report.pairs = list_in(object, "pairs", pair_in);
  report.groups = list_in(object, "groups", [](const Parsed& item) {
    return SimilarGroup{text_in(item, "problem"), field_or(item, "students", Strings{}), number_in(item, "similarity")};
  });
  report.remarks = list_in(object, "remarks", [](const Parsed& item) {
    return Remark{text_in(item, "kind"), text_in(item, "student"), text_in(item, "problem"),
                  field_or(item, "files", Strings{}), text_in(item, "text")};
  });
  report.checks = list_in(object, "checks", check_in);
  if (const Parsed& session = field(object, "session"); !session.is_null()) {
    report.session = {number_in(session, "minutes"), number_in(session, "used_seconds"),
                      list_in(session, "attempts", attempt_in)};
  }
  report.hold_results(list_in(object, "results", result_in));
  return report;
}

}  // namespace

Report read_report(const fs::path& file) { return report_from_json(read_text(file, kLargestFile), file.string()); }

Report report_from_json(std::string_view text, const std::string& file_name) {
  try {
    const Parsed object = parse_shallow(text);
    if (number_in(object, "format") > kReportFormat)
      throw UserError(file_name + ": it was written by a later umpire. Upgrade to read it.");
    if (number_in(object, "format") < 1 || !field(object, "results").is_array())
      throw std::invalid_argument("it lacks `format` or `results`");
    return report_in(object);
  } catch (const UserError&) {
    throw;
  } catch (const std::exception& error) {
    throw UserError(file_name + ": is not an umpire report (" + error.what() + "). Give a file that --json wrote.");
  }
}

std::optional<Result> result_from_json(std::string_view text) {
  try {
    return result_in(parse_shallow(text));
  } catch (const std::exception&) {
    return {};
  }
}

}  // namespace umpire
