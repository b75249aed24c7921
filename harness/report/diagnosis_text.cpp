#include "report/diagnosis_text.hpp"

#include <fmt/format.h>

#include "report/phrases.hpp"

namespace umpire {
namespace {

constexpr double kLongestBar = 24;

void show_growth(Screen& screen, const std::vector<Timing>& timings) {
  double slowest = 1;
  for (const Timing& timing : timings) slowest = std::max(slowest, timing.cpu_ms);
  std::vector<Row> rows;
  for (const Timing& timing : timings) {
    std::string bar;
    for (int i = 0; i < kLongestBar * timing.cpu_ms / slowest; ++i) bar += "█";
    rows.push_back(
        {number_cell(format_count(timing.items)), number_cell(milliseconds_text(timing.cpu_ms)), {bar, Tone::faint}});
  }
  screen.table(rows, {"n", say("time"), ""}, 4);
}

}  // namespace

std::string place_text(const SourceLine& line) { return fmt::format("{}:{}", line.file, line.number); }

std::vector<std::pair<Message, std::string>> labelled_values(const Diagnosis& diagnosis) {
  std::vector<std::pair<Message, std::string>> labelled;
  for (const auto& [name, text] : diagnosis.values)
    labelled.emplace_back(diagnosis.line.number > 0 ? name + " ="
                          : name == "expected"      ? say("expected")
                                                    : say("actual"),
                          text);
  return labelled;
}

void show_diagnosis(Screen& screen, const Diagnosis& diagnosis) {
  screen.gap();
  screen.line({{say("Why"), Tone::strong}, {diagnosis.message}});
  if (diagnosis.line.number > 0 && diagnosis.costly_lines.empty())
    screen.line({{place_text(diagnosis.line), Tone::bad}, {diagnosis.line.code}}, 2);
  std::vector<Row> rows;
  for (const auto& [label, text] : labelled_values(diagnosis)) rows.push_back({{label, Tone::plain, true}, {text}});
  screen.table(rows, {}, 4);
  rows.clear();
  for (const auto& [line, share] : diagnosis.costly_lines)
    rows.push_back({number_cell(fmt::format("{:.0f}%", 100 * share)), {place_text(line), Tone::bad}, {line.code}});
  screen.table(rows);
  if (!diagnosis.error.empty()) screen.line({{diagnosis.error, Tone::faint}}, 2);
  show_growth(screen, diagnosis.timings);
  if (!diagnosis.input.empty()) screen.block(say("input"), diagnosis.input);
}

}  // namespace umpire
