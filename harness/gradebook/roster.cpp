#include "gradebook/roster.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/table.hpp"

namespace umpire {
namespace {

constexpr size_t kMostTitleRows = 10;
constexpr size_t kNoColumn = SIZE_MAX;

struct Columns {
  size_t name = kNoColumn;
  size_t family_name = kNoColumn;
  size_t id = kNoColumn;
  std::vector<size_t> other_keys;
};

Columns columns_named_in(const Strings& headings) {
  Columns columns;
  for (size_t i = headings.size(); i-- > 0;) {
    const std::string heading = fold_name(headings[i]);
    if (has({"name", "fullname", "student", "studentname", "firstname", "givenname", "이름", "성명", "학생", "학생명",
             "학생이름"},
            heading))
      columns.name = i;
    if (has({"lastname", "surname", "familyname", "성"}, heading)) columns.family_name = i;
    if (has({"id", "studentid", "idnumber", "studentnumber", "identifier", "학번"}, heading)) columns.id = i;
    if (Pattern("github|login|user|mail|아이디|메일").found_in(heading)) columns.other_keys.push_back(i);
  }
  return columns;
}

/// With no heading, the name is the first cell that is not a number, and the id a long number.
Columns columns_guessed_from(const Strings& cells) {
  Columns columns;
  for (size_t i = cells.size(); i-- > 0;) {
    if (!parse_number(cells[i]) && !cells[i].empty()) columns.name = i;
    if (parse_number(cells[i]) && cells[i].size() >= 4) columns.id = i;
  }
  return columns;
}

size_t filled_cells(const TableRow& row) {
  return static_cast<size_t>(
      std::count_if(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); }));
}

RosterEntry entry_of(const Strings& cells, const Columns& columns) {
  const auto cell = [&](size_t column) { return column < cells.size() ? decode_name(trim(cells[column])) : ""; };
  RosterEntry entry{cell(columns.name), cell(columns.id)};
  // A spreadsheet may have taken the id for a number.
  const std::optional<double> number = contains(entry.id, ".") ? parse_number(entry.id) : std::nullopt;
  if (number && *number == std::floor(*number)) entry.id = fmt::format("{:.0f}", *number);
  if (const std::string family = cell(columns.family_name); !family.empty()) {
    entry.keys.push_back(fold_name(entry.name + family));
    entry.keys.push_back(fold_name(family + entry.name));
    entry.name = has_hangul(family) ? family + entry.name : entry.name + " " + family;
  }
  if (entry.name.empty()) entry.name = entry.id;
  Strings words = words_of(entry.name);
  if (!words.empty()) std::rotate(words.begin(), words.end() - 1, words.end());
  append(entry.keys, {fold_name(entry.name), fold_name(join(words, "")), fold_name(entry.id),
                      fold_name(entry.id + entry.name), fold_name(entry.name + entry.id)});
  for (const size_t column : columns.other_keys)
    entry.keys.push_back(fold_name(cell(column).substr(0, cell(column).find('@'))));
  std::erase(entry.keys, "");
  return entry;
}

}  // namespace

Roster parse_roster(std::string_view text) {
  std::vector<TableRow> rows = parse_table(text);
  if (rows.empty()) return {};
  for (TableRow& row : rows) std::transform(row.cells.begin(), row.cells.end(), row.cells.begin(), bare_cell);
  const auto search_end = rows.begin() + static_cast<ptrdiff_t>(std::min(rows.size(), kMostTitleRows));
  auto first = std::find_if(rows.begin(), search_end, [](const TableRow& row) {
    const Columns named = columns_named_in(row.cells);
    return named.name != kNoColumn || named.id != kNoColumn;
  });
  Columns columns;
  if (first != search_end) {
    columns = columns_named_in((first++)->cells);
  } else {
    first = std::find_if(rows.begin(), rows.end(), [&](const TableRow& row) {
      return filled_cells(row) >= std::min<size_t>(2, filled_cells(rows.back()));
    });
    columns = columns_guessed_from(rows.back().cells);
  }
  Roster roster;
  for (auto row = first; row != rows.end(); ++row) {
    RosterEntry entry = entry_of(row->cells, columns);
    // The second is a row that Canvas adds.
    if (!fold_name(entry.name).empty() && entry.name != "Points Possible") roster.push_back(std::move(entry));
  }
  return roster;
}

Roster read_roster(const fs::path& file) {
  Roster roster = parse_roster(read_text(file, 4 * kMiB));
  if (roster.empty())
    throw UserError(file.string() +
                    ": it lists no students. Save the class list as CSV, with a column headed `name` or `이름`.");
  return roster;
}

std::optional<size_t> find_in_roster(const Roster& roster, const std::string& name, const std::string& id) {
  const std::string key = fold_name(name);
  std::vector<size_t> found;
  for (size_t i = 0; i < roster.size(); ++i) {
    if (has(roster[i].keys, key)) found.push_back(i);
  }
  if (found.size() > 1) std::erase_if(found, [&](size_t i) { return id.empty() || roster[i].id != id; });
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

}  // namespace umpire
