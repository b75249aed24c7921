#include "report/result_text.hpp"

#include "report/diagnosis_text.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kShownCounterexamples = 3;
constexpr size_t kBarColumns = 24;
constexpr size_t kCompilerLines = 40;
constexpr size_t kTableLines = 40;
constexpr size_t kDrawingLines = 80;

void show_dialogue(Screen& screen, const std::string& dialogue) {
  std::vector<Row> rows;
  for (const Exchange& exchange : exchanges_of(dialogue)) {
    rows.push_back({number_cell(exchange.number > 0 ? std::to_string(exchange.number) : "", Tone::faint),
                    {excerpt(exchange.said, 60)},
                    {excerpt(exchange.reply, 60)}});
  }
  screen.table(rows, {"", say("solution"), say("judge")}, 4);
}

void show_evidence(Screen& screen, const Evidence& evidence) {
  const auto show = [&](const Message& label, const std::string& text, const std::string& drawing) {
    screen.block(label, text, evidence.are_tables ? kTableLines : Screen::kUsualBlockLines);
    if (!drawing.empty()) screen.block("", "\n" + drawing, kDrawingLines);
  };
  show(say("input"), evidence.input, evidence.drawings.input);
  if (!evidence.expected.empty()) show(say("expected"), evidence.expected, evidence.drawings.expected);
  if (!evidence.expected.empty() || !evidence.actual.empty())
    show(say("actual"), evidence.actual, evidence.drawings.actual);
  show_dialogue(screen, evidence.dialogue);
  if (!trim(evidence.prints).empty()) screen.block(say("prints"), evidence.prints, 20);
  if (!evidence.hint.empty()) screen.block(say("hint"), evidence.hint);
}

void show_ruling(Screen& screen, const Message& title, Verdict verdict, const Message& message) {
  const Strings lines = lines_of(screen.locale()(message));
  screen.line({{title, Tone::strong}, verdict_cell(verdict), {lines.empty() ? "" : lines[0]}});
  for (size_t i = 1; i < lines.size(); ++i) screen.line({{lines[i]}}, 2);
}

void show_case(Screen& screen, const Message& title, const CaseResult& test) {
  screen.gap();
  show_ruling(screen, title, test.verdict, test.message);
  if (test.evidence) show_evidence(screen, *test.evidence);
}

void show_verdict(Screen& screen, const Result& result) {
  Row row = {verdict_cell(result.verdict), {meaning_of(result.verdict), tone_of(result.verdict)}};
  if (!result.groups.empty()) row.push_back({score_text(result.score, result.max_score), Tone::strong});
  if (const Message caveat = grade_caveat(result); !caveat.empty()) row.push_back({"(" + caveat + ")", Tone::caution});
  screen.line(row);
}

/// True if there is nothing more to show.
bool show_obstacle(Screen& screen, const Result& result) {
  if (result.verdict != Verdict::CE && result.verdict != Verdict::JE) return false;
  if (result.verdict == Verdict::CE && result.diagnosis) {
    show_diagnosis(screen, *result.diagnosis);
    screen.line(
        {{say("The first error is shown. To see all that the compiler says, use `umpire grade`."), Tone::faint}}, 2);
    return true;
  }
  screen.block("", result.message, kCompilerLines);
  return result.verdict == Verdict::CE || result.cases.empty();
}

void show_notes(Screen& screen, const Result& result) {
  for (const Message& note : result.notes) screen.block(say("note"), note);
}

void show_groups(Screen& screen, const Result& result) {
  std::vector<Row> rows;
  for (const GroupResult& group : result.groups) {
    size_t total = 0;
    size_t passed = 0;
    size_t skipped = 0;
    size_t doubted = 0;
    CaseResult peak;
    for (const CaseResult& test : result.cases) {
      if (!test.name.starts_with(group.name + "/")) continue;
      ++total;
      passed += test.verdict == Verdict::AC ? 1 : 0;
      (test.message.empty() ? skipped : doubted) += test.verdict == Verdict::SKIP ? 1 : 0;
      peak.cpu_ms = std::max(peak.cpu_ms, test.cpu_ms);
      peak.memory_kib = std::max(peak.memory_kib, test.memory_kib);
    }
    rows.push_back({{group.name},
                    verdict_cell(group.verdict),
                    number_cell(group.max_score > 0 ? score_text(group.score, group.max_score) : ""),
                    number_cell(fmt::format("{} / {}", passed, total)),
                    number_cell(milliseconds_text(peak.cpu_ms)),
                    number_cell(memory_text(peak.memory_kib)),
                    {skipped > 0   ? say("{} not run", skipped)
                     : doubted > 0 ? say("{} in doubt", doubted)
                                   : "",
                     Tone::faint}});
  }
  screen.gap();
  screen.table(rows, {say("group"), say("verdict"), say("points"), say("passed"), say("time"), say("memory")});
}

void show_histogram(Screen& screen, const std::string& name, const Histogram& own, const Histograms& model) {
  const std::vector<HistogramRow> bins = histogram_rows(own, model, name);
  size_t tallest = 1;
  for (const HistogramRow& bin : bins) tallest = std::max({tallest, bin.count, bin.model_count});
  const auto bar = [&](size_t count) {
    std::string blocks;
    for (size_t i = 0; i < kBarColumns && i * tallest < count * kBarColumns; ++i) blocks += "█";
    return blocks;
  };
  const bool has_model = model.contains(name);
  std::vector<Row> rows;
  for (const HistogramRow& bin : bins) {
    rows.push_back({number_cell(format_number(bin.value)), number_cell(format_count(bin.count)), {bar(bin.count)}});
    if (has_model)
      rows.back().insert(rows.back().end(),
                         {number_cell(format_count(bin.model_count)), {bar(bin.model_count), Tone::faint}});
  }
  screen.gap();
  screen.table(rows, {metric_name(name), say("solution"), "", has_model ? say("model") : ""});
}

void show_timings(Screen& screen, const std::vector<Timing>& timings) {
  std::vector<Row> rows;
  for (const Timing& timing : timings) {
    Row& row = rows.emplace_back();
    for (const std::string& cell : timing_cells(timing)) row.push_back(number_cell(cell));
    if (timing.verdict != Verdict::AC) row.push_back(verdict_cell(timing.verdict));
  }
  if (!rows.empty()) screen.gap();
  screen.table(rows, timing_headings());
}

void show_sweep(Screen& screen, const Result& result, const Sweep& sweep) {
  const Messages sentences = sweep_sentences(sweep);
  screen.gap();
  screen.line({{sweep_title(sweep), Tone::strong},
               {sentences[0], sweep.failed > 0   ? Tone::bad
                              : sweep.is_proof() ? Tone::good
                                                 : Tone::caution}});
  for (size_t i = 1; i < sentences.size(); ++i) screen.line({{sentences[i]}}, 2);
  if (sweep.search) show_timings(screen, sweep.search->timings);
  for (const auto& [name, histogram] : sweep.metrics) show_histogram(screen, name, histogram, sweep.reference_metrics);
  for (size_t i = 0; i < std::min(kShownCounterexamples, sweep.counterexamples.size()); ++i) {
    const Counterexample& example = sweep.counterexamples[i];
    screen.gap();
    show_ruling(screen, sweep.search ? say("Counterexample") : say("Counterexample {}", i + 1), example.verdict,
                example.message);
    show_evidence(screen, example.evidence);
    if (i == 0 && !sweep.shrinking.empty()) screen.line({{sweep.shrinking, Tone::faint}}, 2);
  }
  for (size_t i = 0; i < std::min(kShownCounterexamples, sweep.differences.size()); ++i) {
    screen.gap();
    screen.line({{say("Difference {}", i + 1), Tone::strong}, {sweep.differences[i].message}});
    show_evidence(screen, sweep.differences[i].evidence);
  }
  const std::string replay = sweep.counterexamples.empty() ? "" : replay_command(result, sweep.counterexamples[0]);
  if (replay.empty()) return;
  screen.gap();
  screen.line((sweep.search ? say("To replay it:") : say("To replay the first:")) + " " + replay);
}

void show_metrics(Screen& screen, const Result& result) {
  for (const Message& sentence : metric_sentences(result)) {
    screen.gap();
    screen.line({{sentence}}, 2);
  }
}

void show_grade(Screen& screen, const Result& result) {
  screen.gap();
  screen.line({{result.submission, Tone::strong}, {result.problem + ", " + language_text(result), Tone::faint}});
  // With no tests there is no grade to head it, and a search that finds nothing is no "accepted".
  if (result.cases.empty() && result.sweep && result.verdict != Verdict::JE) {
    show_notes(screen, result);
    return show_sweep(screen, result, *result.sweep);
  }
  if (result.groups.empty()) return show_tried_cases(screen, result);
  show_verdict(screen, result);
  if (show_obstacle(screen, result)) return;
  show_notes(screen, result);
  show_groups(screen, result);
  show_metrics(screen, result);
  if (const CaseResult* failure = result.first_failure())
    show_case(screen, say("First failure: {}", failure->name), *failure);
  if (result.sweep) show_sweep(screen, result, *result.sweep);
}

}  // namespace

void show_result(Screen& screen, const Result& result) {
  show_grade(screen, result);
  if (result.diagnosis && result.verdict != Verdict::CE) show_diagnosis(screen, *result.diagnosis);
}

void show_tried_cases(Screen& screen, const Result& result) {
  if (result.verdict != Verdict::CE) {
    for (const CaseResult& test : result.cases) {
      const bool is_brief =
          test.verdict == Verdict::SKIP || (test.verdict == Verdict::AC && test.name.starts_with("sample/"));
      if (!is_brief) {
        show_case(screen, test.name, test);
        screen.gap();
        continue;
      }
      screen.line({{test.name, Tone::strong},
                   verdict_cell(test.verdict),
                   {test.verdict == Verdict::SKIP ? say("not run, after a time-out") : milliseconds_text(test.cpu_ms),
                    Tone::faint}});
      if (test.evidence && !trim(test.evidence->prints).empty()) screen.block(say("prints"), test.evidence->prints, 20);
    }
    screen.gap();
  }
  show_verdict(screen, result);
  if (!show_obstacle(screen, result)) show_notes(screen, result);
}

void show_submitted(Screen& screen, const Result& result) {
  if (result.verdict != Verdict::CE && !result.cases.empty()) {
    std::vector<Row> rows;
    for (const CaseResult& test : result.cases) {
      // The groups sum up the hidden ones.
      if (test.is_public() ? test.verdict != Verdict::SKIP : &test == result.first_failure())
        rows.push_back({{test.name},
                        verdict_cell(test.verdict),
                        number_cell(milliseconds_text(test.cpu_ms)),
                        number_cell(memory_text(test.memory_kib))});
    }
    screen.table(rows, {say("case"), say("verdict"), say("time"), say("memory")});
    show_groups(screen, result);
    screen.gap();
  }
  show_verdict(screen, result);
  if (!show_obstacle(screen, result)) show_notes(screen, result);
}

void show_later_failures(Screen& screen, const Result& result) {
  for (const CaseResult& test : result.cases) {
    if (is_failure(test.verdict) && test.evidence && &test != result.first_failure())
      show_case(screen, test.name, test);
  }
}

}  // namespace umpire
