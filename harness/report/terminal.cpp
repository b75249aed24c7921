#include "report/terminal.hpp"

#include <array>

#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kLabelColumns = 9;
constexpr size_t kLongestShownLine = 400;

std::string on_one_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", "\\n"), "\t", "    ");
}

std::string padded(const std::string& text, size_t columns, bool on_the_left) {
  const std::string padding(columns - std::min(columns, display_width(text)), ' ');
  return on_the_left ? padding + text : text + padding;
}

}  // namespace

Tone tone_of(Verdict verdict) {
  return verdict == Verdict::AC     ? Tone::good
         : verdict == Verdict::SKIP ? Tone::faint
         : verdict == Verdict::JE   ? Tone::caution
                                    : Tone::bad;
}

Cell verdict_cell(Verdict verdict) { return {name_of(verdict), tone_of(verdict)}; }

void Screen::line(const Row& cells, size_t indent) {
  static constexpr std::array kToneCodes = {"", "1", "2", "32", "31", "33"};
  std::string text(indent, ' ');
  for (const Cell& cell : cells) {
    const bool is_painted = coloured_ && cell.tone != Tone::plain;
    const std::string shown = on_one_line(locale_(cell.text));
    text +=
        (is_painted ? fmt::format("\x1b[{}m{}\x1b[0m", kToneCodes.at(static_cast<size_t>(cell.tone)), shown) : shown) +
        "  ";
  }
  // GitHub Actions would take a line that begins with :: as a command.
  if (trim(text).starts_with("::")) text.insert(text.find(':'), 1, '\\');
  text_.append(trim_end(text)).push_back('\n');
}

void Screen::gap() {
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

void Screen::table(std::vector<Row> rows, const Messages& headings, size_t indent) {
  if (rows.empty()) return;
  if (!headings.empty()) {
    Row heading_row;
    for (size_t i = 0; i < headings.size(); ++i)
      heading_row.push_back({headings[i], Tone::faint, i < rows[0].size() && rows[0][i].right_aligned});
    rows.insert(rows.begin(), heading_row);
  }
  std::vector<size_t> widths;
  for (Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) {
      row[i].text = on_one_line(locale_(row[i].text));
      widths[i] = std::max(widths[i], display_width(row[i].text.text()));
    }
  }
  for (Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (i + 1 < row.size() || row[i].right_aligned)
        row[i].text = padded(row[i].text.text(), widths[i], row[i].right_aligned);
    }
    line(row, indent);
  }
}

void Screen::block(const Message& label, const Message& text, size_t most_lines) {
  Strings lines = lines_of(locale_(text));
  if (lines.empty()) lines = {locale_(say("(nothing)"))};
  if (lines.size() > most_lines + 1) {
    const size_t left_out = lines.size() - most_lines;
    const auto middle = lines.begin() + static_cast<ptrdiff_t>(most_lines / 2);
    *middle = locale_(say("… {} more lines …", left_out));
    lines.erase(middle + 1, middle + static_cast<ptrdiff_t>(left_out));
  }
  for (size_t i = 0; i < lines.size(); ++i) {
    line({{padded(i == 0 ? locale_(label) : "", kLabelColumns, false) + "│", Tone::faint},
          {excerpt(lines[i], kLongestShownLine)}},
         2);
  }
}

}  // namespace umpire
