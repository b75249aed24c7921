#include "report/result_html.hpp"

#include "query/table.hpp"
#include "report/charts.hpp"
#include "report/diagnosis_text.hpp"
#include "report/difference.hpp"
#include "report/phrases.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kMostMarks = 200;

std::string tone_name(Verdict verdict) {
  return verdict == Verdict::AC     ? "good"
         : verdict == Verdict::SKIP ? "plain"
         : verdict == Verdict::JE   ? "caution"
                                    : "bad";
}

Message group_title(const std::string& name) {
  if (name == "sample") return say("Samples");
  return name == "secret" ? say("Hidden tests") : name.starts_with("secret/") ? name.substr(name.find('/') + 1) : name;
}

PageData pieces_data(const std::vector<TextPiece>& pieces) {
  return page_list(pieces, [](const TextPiece& piece) {
    return page_object({{"text", page_text(piece.text)}, {"differs", piece.differs}});
  });
}

PageData block_data(const std::string& label, const std::vector<TextPiece>& pieces, const std::string& drawing = "",
                    const std::string& tone = "") {
  return page_object({{"label", label},
                      {"pieces", pieces_data(pieces)},
                      {"is_empty", pieces.empty()},
                      {"drawing", page_text(drawing)},
                      {"mark_tone", tone}});
}

std::vector<TextPiece> unmarked(std::string_view text) {
  return trim(text).empty() ? std::vector<TextPiece>{} : std::vector<TextPiece>{{std::string(trim_end(text))}};
}

/// Shown as text if it was cut off within a row.
PageData tables_data(const std::string& label, const std::string& text, const std::string& tone = "") {
  PageData data = block_data(label, unmarked(text), "", tone);
  const auto cell_data = [](const query::Cell& cell) {
    return page_object({{"text", page_text(query::cell_text(cell))},
                        {"style", cell.is_null()                           ? "faint"
                                  : cell.kind == query::Cell::Kind::number ? "number"
                                                                           : ""}});
  };
  const auto row_data = [&](const query::Table::Row& row) {
    return page_object({{"cells", page_list(row.cells, cell_data)}, {"differs", row.differs}, {"ties", row.ties}});
  };
  const auto table_data = [&](const query::Table& table) {
    return page_object({{"name", page_text(table.name)},
                        {"columns", page_list(table.columns,
                                              [](const std::string& name) {
                                                return page_object({{"text", page_text(name)}});
                                              })},
                        {"rows", page_list(table.rows, row_data)},
                        {"is_unordered", table.is_unordered}});
  };
  try {
    const std::vector<query::Table> tables = query::read_tables(text);
    data.set("has_tables", !tables.empty());
    data.set("tables", page_list(tables, table_data));
  } catch (const UserError&) {
    return data;
  }
  return data;
}

std::string with_names(const std::string& input, const Strings& parameters) {
  Strings lines = lines_of(input);
  for (size_t i = 0; lines.size() == parameters.size() && i < lines.size(); ++i)
    lines[i] = parameters[i] + " = " + lines[i];
  return join(lines, "\n");
}

PageData timing_rows(const std::vector<Timing>& timings, const Locale& locale) {
  return page_list(timings, [&](const Timing& timing) {
    const Strings cells = timing_cells(timing);
    return page_object({{"cells", page_texts({cells.begin(), cells.end()}, locale)},
                        {"failure", page_text(timing.verdict == Verdict::AC ? "" : name_of(timing.verdict))}});
  });
}

PageData diagnosis_data(const Diagnosis& diagnosis, double limit_seconds, const Locale& locale) {
  std::vector<CostlyLine> lines = diagnosis.costly_lines;
  if (lines.empty() && diagnosis.line.number > 0) lines = {{diagnosis.line}};
  const auto line_data = [](const CostlyLine& one) {
    return page_object(
        {{"place", page_text(place_text(one.line))},
         {"code", page_text(one.line.code)},
         {"share", one.share > 0 ? PageData(fmt::format("{:.0f}%", 100 * one.share)) : PageData(false)}});
  };
  const auto value_data = [&](const auto& value) {
    return page_object({{"label", page_text(locale(value.first))}, {"text", page_text(value.second)}});
  };
  PageData charts(PageData::type::list);
  if (const auto chart = timing_chart(diagnosis.timings, 1000 * limit_seconds, locale, "n")) charts.push_back(*chart);
  return page_object(
      {{"message", page_text(locale(diagnosis.message))},
       {"lines", page_list(lines, line_data)},
       {"has_values", !diagnosis.values.empty()},
       {"values", page_list(labelled_values(diagnosis), value_data)},
       {"error", page_text(diagnosis.error)},
       {"charts", charts},
       {"input",
        diagnosis.input.empty() ? PageData(false) : block_data(locale(say("input")), unmarked(diagnosis.input))}});
}

}  // namespace

ResultHtml::ResultHtml(const Locale& locale) : locale_(locale) {}

std::string ResultHtml::remarks(const Result& result) {
  Messages notes = result.notes;
  if (const Message caveat = grade_caveat(result); !caveat.empty()) notes.insert(notes.begin(), caveat);
  if (result.verdict == Verdict::SKIP && !result.message.empty()) notes.push_back(result.message);
  const bool is_ours = result.verdict == Verdict::JE;
  const Message label = is_ours ? say("This is the judge's fault, not yours") : say("The compiler says");
  const bool could_not_run = is_ours || result.verdict == Verdict::CE;
  return remarks_.render(page_object(
      {{"obstacle", could_not_run ? block_data(locale_(label), unmarked(locale_(result.message))) : PageData(false)},
       {"is_folded", result.diagnosis.has_value()},
       {"cause",
        result.diagnosis ? diagnosis_data(*result.diagnosis, result.limits.time_seconds, locale_) : PageData(false)},
       {"notes", page_texts(notes, locale_)}}));
}

std::string ResultHtml::groups(const Result& result) {
  if (result.verdict == Verdict::CE || result.cases.empty() || result.groups.empty()) return "";
  // A case belongs to the innermost group that holds it.
  std::map<std::string, std::vector<const CaseResult*>> members;
  for (const GroupResult& group : result.groups) members[group.name];
  for (const CaseResult& test : result.cases) {
    fs::path folder = fs::path(test.name).parent_path();
    while (folder.has_relative_path() && !members.contains(folder.string())) folder = folder.parent_path();
    if (members[folder.string()].size() < kMostMarks) members[folder.string()].push_back(&test);
  }
  const auto mark_data = [&](const CaseResult* test) {
    const bool was_run = test->verdict != Verdict::SKIP;
    const std::string usage = " " + milliseconds_text(test->cpu_ms) + " · " + memory_text(test->memory_kib);
    return page_object({{"tone", tone_name(test->verdict)},
                        {"sign", !was_run                       ? ""
                                 : test->verdict == Verdict::AC ? "✓"
                                                                : "✕"},
                        {"label", locale_(meaning_of(test->verdict)) + (was_run ? usage : "")}});
  };
  const auto group_data = [&](const GroupResult& group) {
    return page_object({{"title", page_text(locale_(group_title(group.name)))},
                        {"marks", page_list(members[group.name], mark_data)},
                        {"score", group.max_score > 0 ? score_text(group.score, group.max_score) : ""}});
  };
  return groups_.render(page_object({{"groups", page_list(result.groups, group_data)}}));
}

std::string ResultHtml::evidence(Verdict verdict, const Message& message, const std::optional<Evidence>& evidence,
                                 const Strings& parameters) {
  PageData data = page_object(
      {{"message", page_text(verdict == Verdict::AC ? "" : locale_(message))}, {"tone", tone_name(verdict)}});
  if (!evidence) return evidence_.render(data);
  const auto& [input, expected, actual, dialogue, prints, hint, is_for_judges, drawings, are_tables] = *evidence;
  const auto compared = [&](const std::string& text, const std::string& other) {
    return verdict == Verdict::WA && !trim(other).empty() ? with_differences(text, other) : unmarked(text);
  };
  if (!input.empty())
    data.set("input", are_tables
                          ? tables_data(locale_(say("input")), input)
                          : block_data(locale_(say("input")), unmarked(with_names(input, parameters)), drawings.input));
  PageData outputs(PageData::type::list);
  if (!expected.empty())
    outputs.push_back(
        are_tables ? tables_data(locale_(say("expected")), expected, "good")
                   : block_data(locale_(say("expected")), compared(expected, actual), drawings.expected, "good"));
  if (dialogue.empty())
    outputs.push_back(are_tables
                          ? tables_data(locale_(say("actual")), actual, "bad")
                          : block_data(locale_(say("actual")), compared(actual, expected), drawings.actual, "bad"));
  data.set("outputs", outputs);
  data.set("has_turns", !dialogue.empty());
  data.set("turns", page_list(exchanges_of(dialogue), [](const Exchange& exchange) {
             return page_object({{"number", exchange.number > 0 ? std::to_string(exchange.number) : ""},
                                 {"said", page_text(exchange.said)},
                                 {"reply", page_text(exchange.reply)}});
           }));
  if (!trim(prints).empty()) data.set("prints", block_data(locale_(say("prints")), unmarked(prints)));
  if (!hint.empty()) data.set("hint", block_data(locale_(say("hint")), unmarked(hint)));
  return evidence_.render(data);
}

std::string ResultHtml::figures(const Result& result) {
  Messages sentences = result.sweep ? sweep_sentences(*result.sweep) : Messages{};
  for (Message& sentence : metric_sentences(result)) sentences.push_back(std::move(sentence));
  if (sentences.empty()) return "";
  if (result.reference) sentences.push_back(say("The model's figures are those of {}.", result.reference->name));
  const Histograms model =
      result.sweep ? result.sweep->reference_metrics : result.reference.value_or(ReferenceResult{}).metrics;
  PageData charts(PageData::type::list);
  for (const auto& [name, own] : result.sweep ? result.sweep->metrics : result.metrics())
    charts.push_back(histogram_chart(name, own, model, locale_));
  const std::vector<Timing> timings =
      result.sweep && result.sweep->search ? result.sweep->search->timings : std::vector<Timing>{};
  if (const auto chart = timing_chart(timings, result.limits.time_seconds * 1000, locale_)) charts.push_back(*chart);
  return figures_.render(page_object({{"sentences", page_texts(sentences, locale_)},
                                      {"charts", charts},
                                      {"has_timings", !timings.empty()},
                                      {"headings", page_texts(timing_headings(), locale_)},
                                      {"timings", timing_rows(timings, locale_)}}));
}

}  // namespace umpire
