#include "support/table.hpp"

#include <algorithm>

#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kLinesToJudgeBy = 20;

/// The length of the cell that `text` starts with, if that is quoted as a spreadsheet does it; else 0.
size_t spreadsheet_quoted_length(std::string_view text, char separator) {
  if (!text.starts_with('"')) return 0;
  size_t end = text.find('"', 1);
  while (end != std::string_view::npos && text.substr(end + 1).starts_with('"')) end = text.find('"', end + 2);
  if (end == std::string_view::npos) return 0;
  return end + 1 == text.size() || text[end + 1] == separator || text[end + 1] == '\n' ? end + 1 : 0;
}

size_t plain_length(std::string_view text, char separator) {
  const size_t first_end = std::min(text.find_first_of(std::string{separator, '\n'}), text.size());
  const std::string_view start = trim(text.substr(0, first_end));
  const bool is_literal = separator != '\t' && (separator == '|' || start.starts_with('[') || start.starts_with('"'));
  if (!is_literal) return first_end;
  int depth = 0;
  bool in_string = false;
  size_t at = 0;
  for (; at < text.size() && text[at] != '\n' && (text[at] != separator || in_string || depth > 0); ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && text[at + 1] != '\n') {
      ++at;
    } else if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string) {
      depth += text[at] == '[' ? 1 : text[at] == ']' ? -1 : 0;
    }
  }
  return in_string || depth > 0 ? first_end : at;
}

std::string take_cell(std::string_view& text, char separator) {
  const size_t quoted = separator == '|' ? 0 : spreadsheet_quoted_length(text, separator);
  const size_t length = quoted > 0 ? quoted : plain_length(text, separator);
  std::string cell(trim(text.substr(0, length)));
  text.remove_prefix(length);
  if (quoted > 2 && cell.find_first_of("\"\n", 1) < quoted - 1)
    return replace_all(cell.substr(1, quoted - 2), "\"\"", "\"");
  if (separator != '|') return cell;
  if (cell.size() >= 2 && cell.starts_with('`') && cell.ends_with('`')) cell = cell.substr(1, cell.size() - 2);
  return replace_all(cell, "\\|", "|");
}

std::vector<TableRow> split_rows(std::string_view text, char separator, size_t most_rows) {
  static const Pattern markdown_rule(R"(\A[ \t|:]*-[-|: \t]*$)");
  const size_t size = text.size();
  std::vector<TableRow> rows;
  for (size_t line = 1; !text.empty() && rows.size() < most_rows;) {
    const std::string_view start = text;
    TableRow row{.line = line, .is_csv = separator == ',' || separator == ';', .separator = separator};
    do {
      text.remove_prefix(row.cells.empty() ? 0 : 1);
      if (separator == '\t') row.indents.push_back(std::min(text.find_first_not_of(' '), text.size()));
      const size_t begin = size - text.size();
      row.cells.push_back(take_cell(text, separator));
      row.spans.push_back({begin, size - text.size()});
    } while (text.starts_with(separator));
    const std::string_view whole = trim(start.substr(0, start.size() - text.size()));
    line += 1 + static_cast<size_t>(std::count(whole.begin(), whole.end(), '\n'));
    text.remove_prefix(std::min<size_t>(1, text.size()));
    if (std::all_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return cell.empty(); })) continue;
    if (whole.starts_with("```") || (separator == '|' && markdown_rule.found_in(whole))) continue;
    if (separator == '|' && whole.ends_with('|') && row.cells.back().empty()) row.cells.pop_back();
    if (separator == '|' && whole.starts_with('|')) row.cells.erase(row.cells.begin());
    rows.push_back(std::move(row));
  }
  return rows;
}

/// How many of the first rows agree on having several cells.
size_t agreement_on(std::string_view text, char separator) {
  std::vector<size_t> widths;
  for (const TableRow& row : split_rows(text, separator, kLinesToJudgeBy)) widths.push_back(row.cells.size());
  ptrdiff_t most = 0;
  for (const size_t width : widths)
    most = std::max(most, width > 1 ? std::count(widths.begin(), widths.end(), width) : 0);
  return static_cast<size_t>(most);
}

}  // namespace

std::vector<TableRow> parse_table(std::string_view text) {
  // Excel's own way to name the separator.
  if (text.starts_with("sep=") && text.size() > 5 && text[5] == '\n' && text[4] != '\n')
    return split_rows(text.substr(5), text[4], SIZE_MAX);
  const std::string_view separators = "\t|;,";
  const char best = *std::max_element(separators.begin(), separators.end(),
                                      [&](char a, char b) { return agreement_on(text, a) < agreement_on(text, b); });
  return split_rows(text, best, SIZE_MAX);
}

std::vector<TableRow> parse_table(std::string_view text, char separator) {
  return split_rows(text, separator, SIZE_MAX);
}

std::string bare_cell(const std::string& cell) {
  return cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"') ? cell.substr(1, cell.size() - 2) : cell;
}

}  // namespace umpire
