#include "query/table.hpp"

#include <algorithm>

#include "query/tokens.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire::query {
namespace {

/// One long value must not make every row long.
constexpr size_t kWidestPadding = 40;

Cell cell_of(std::string_view written) {
  if (written.size() >= 2 && written.starts_with('\'') && written.ends_with('\''))
    return {Cell::Kind::text, SqlToken{SqlToken::Kind::text, std::string(written)}.content()};
  if (is_same_name(written, "null")) return {};
  return {spells_number(written) ? Cell::Kind::number : Cell::Kind::text, std::string(written)};
}

/// `line` starts with a bar.
Table::Row row_on(std::string_view line) {
  static const Pattern quoted(R"(\A\s*'(?:\\.|''|[^'\\])*'\s*\|)");
  Table::Row row;
  for (line.remove_prefix(1); contains(line, "|");) {
    const auto found = trim(line).starts_with('\'') ? quoted.find(line) : std::vector<std::string_view>{};
    const size_t bar = found.empty() ? line.find('|') : found[0].size() - 1;
    row.cells.push_back(cell_of(trim(line.substr(0, bar))));
    line.remove_prefix(bar + 1);
  }
  row.ties = contains(line, kTieMark);
  row.differs = contains(line, kDifferenceMark);
  // The last bar may be left out.
  if (!trim(line).empty() && !row.ties && !row.differs) row.cells.push_back(cell_of(trim(line)));
  return row;
}

}  // namespace

bool spells_number(std::string_view text) {
  static const Pattern number(R"(\A-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e-?\d+)?\z)");
  return !text.empty() && text[0] <= '9' && number.found_in(text);
}

std::string cell_text(const Cell& cell) {
  const std::string& text = cell.text;
  if (cell.kind != Cell::Kind::text) return cell.is_null() ? "NULL" : text;
  const bool is_plain = text.find_first_not_of("-:+ ") != std::string::npos && trim(text).size() == text.size() &&
                        text.find_first_of("|\n") == std::string::npos && cell_of(text) == cell && text[0] != '\'';
  return is_plain ? text : sql_string(text);
}

std::string row_text(const Cells& cells) {
  Strings texts;
  for (const Cell& cell : cells) texts.push_back(cell_text(cell));
  return join(texts, " | ");
}

std::string table_text(const Table& table) {
  std::vector<Strings> lines(1);
  for (const std::string& name : table.columns) lines[0].push_back(cell_text({Cell::Kind::text, name}));
  for (const Table::Row& row : table.rows) {
    Strings& line = lines.emplace_back();
    for (const Cell& cell : row.cells) line.push_back(cell_text(cell));
  }
  std::vector<size_t> widths(table.columns.size());
  for (const Strings& line : lines) {
    for (size_t i = 0; i < widths.size(); ++i)
      widths[i] = std::max(widths[i], std::min(display_width(line.at(i)), kWidestPadding));
  }
  std::string text = table.name.empty() ? "" : table.name + "\n";
  for (size_t number = 0; number < lines.size(); ++number) {
    for (size_t i = 0; i < widths.size(); ++i) {
      const std::string& cell = lines[number][i];
      text += "| " + cell + std::string(1 + widths[i] - std::min(widths[i], display_width(cell)), ' ');
    }
    text += "|";
    if (number == 0 ? table.is_unordered : table.rows[number - 1].ties) text.append(" ").append(kTieMark);
    if (number > 0 && table.rows[number - 1].differs) text.append(" ").append(kDifferenceMark);
    text += "\n";
  }
  return text;
}

std::vector<Table> read_tables(std::string_view text) {
  // The sites write "Person table:" and "Person =".
  static const Pattern around_name(R"((?i)`|(?:\s+table|\s*테이블)?\s*[:=]?\z)");
  std::vector<Table> tables;
  size_t number = 0;
  for (const std::string& written : lines_of(text)) {
    const std::string_view line = trim(written);
    ++number;
    const bool is_rule = line.find_first_not_of("+-|: ") == std::string::npos && contains(line, "--");
    if (line.empty() || is_rule) continue;
    if (tables.empty() || !line.starts_with('|')) tables.emplace_back();
    Table& table = tables.back();
    if (!line.starts_with('|')) {
      table.name = around_name.replace(std::string(line), "");
      continue;
    }
    Table::Row row = row_on(line);
    if (table.columns.empty()) {
      for (const Cell& cell : row.cells) table.columns.push_back(cell.is_null() ? "NULL" : cell.text);
      table.is_unordered = row.ties;
    } else if (row.cells.size() == table.columns.size()) {
      table.rows.push_back(std::move(row));
    } else {
      throw UserError(
          say("line {} has {} values, and its table has {} columns", number, row.cells.size(), table.columns.size()));
    }
  }
  return tables;
}

}  // namespace umpire::query
