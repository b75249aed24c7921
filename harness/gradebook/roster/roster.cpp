#include "gradebook/roster/roster.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gradebook/roster/site_status.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostTitleRows = 10;

struct Columns {
  std::optional<size_t> name;
  std::optional<size_t> family_name;
  std::optional<size_t> id;
  std::optional<size_t> group;
  std::vector<size_t> logins;
  /// Where the headings do not say, a name may go on in this column.
  std::optional<size_t> rest_of_name;
  /// The first row of a student.
  size_t first_row = 0;
};

Columns columns_named_in(const Strings& headings) {
  static const Pattern login("github|login|user|mail|아이디|메일");
  Columns columns;
  Strings folded;
  for (const std::string& heading : headings) folded.push_back(fold_accents(heading));
  // Beside a given name, German's "Name" is the family's.
  const bool has_vorname = has(folded, "vorname");
  for (size_t i = headings.size(); i-- > 0;) {
    const std::string& heading = folded[i];
    if (has({"lastname", "surname", "familyname", "성", "nachname", "achternaam", "apellido", "apellidos", "cognome",
             "nom", "nomdefamille", "姓"},
            heading) ||
        (has_vorname && heading == "name")) {
      columns.family_name = i;
    } else if (has({"name", "fullname", "student", "studentname", "firstname", "givenname", "이름", "성명", "학생",
                    "학생명", "학생이름", "vorname", "voornaam", "prenom", "nombre", "nome", "名", "氏名", "姓名"},
                   heading)) {
      columns.name = i;
    }
    if (has({"id", "studentid", "idnumber", "studentnumber", "identifier", "학번", "matrikelnummer"}, heading))
      columns.id = i;
    if (has({"group", "groupname", "team", "그룹", "조", "팀", "모둠", "gruppe", "groupe", "grupo", "gruppo", "groep",
             "ryhma", "grupp", "grupa", "グループ", "小组"},
            heading))
      columns.group = i;
    if (login.found_in(heading) && heading != "githubid") columns.logins.push_back(i);
  }
  // In GitHub Classroom's, `name` is what the account calls itself.
  if (has(folded, "githubusername") && has(folded, "identifier")) columns.name = columns.id;
  return columns;
}

/// Headings in a language that we do not know still lack the digits and the @ of what stands below them.
bool looks_like_headings(const Strings& cells, const Strings& below) {
  static const Pattern datum(R"([\d@])");
  static const Pattern usual_word(R"((?i)e-?mail|\bid\b|name\b|login)");
  const auto has_datum = [](const Strings& row) { return datum.found_in(join(row, " ")); };
  return !has_datum(cells) && (has_datum(below) || usual_word.found_in(join(cells, " "))) &&
         std::none_of(cells.begin(), cells.end(), [](const std::string& cell) { return cell.empty(); }) &&
         (cells.size() > 1 || usual_word.found_in(cells[0]));
}

/// The name is the first cell of text, and the id a long number.
Columns columns_guessed_from(const std::vector<TableRow>& rows) {
  static const Pattern words(R"(\A[^\d@]+\z)");
  const Strings& last = rows.back().cells;
  Columns columns;
  for (size_t i = last.size(); i-- > 0;) {
    if (parse_number(last[i]) && last[i].size() >= 4) columns.id = i;
    if (parse_number(last[i]) || last[i].empty()) continue;
    if (!words.found_in(last[i])) columns.logins.push_back(i);
    if (words.found_in(last[i]) || !words.found_in(cell_at(last, columns.name))) columns.name = i;
  }
  const auto filled_cells = [](const Strings& cells) {
    return std::ssize(cells) - std::count(cells.begin(), cells.end(), "");
  };
  while (filled_cells(rows[columns.first_row].cells) < std::min<ptrdiff_t>(2, filled_cells(last))) ++columns.first_row;
  if (columns.name && words.found_in(cell_at(last, *columns.name + 1))) columns.rest_of_name = *columns.name + 1;
  if (columns.first_row + 1 < rows.size() && looks_like_headings(rows[columns.first_row].cells, last)) {
    ++columns.first_row;
    const std::string name = cell_at(last, columns.name);
    if (!contains(name, " ") && !has_hangul(name)) columns.family_name = columns.rest_of_name;
  }
  return columns;
}

Columns columns_of(const std::vector<TableRow>& rows, const CourseSheet& sheet) {
  if (sheet.site != CourseSite::none) {
    Columns columns = columns_named_in(rows[sheet.heading_row].cells);
    if (!columns.name) columns.name = sheet.name_column;
    if (!columns.id) columns.id = sheet.account_column;
    columns.first_row = sheet.heading_row + 1;
    return columns;
  }
  for (size_t row = 0; row < std::min(rows.size(), kMostTitleRows); ++row) {
    Columns columns = columns_named_in(rows[row].cells);
    columns.first_row = row + 1;
    if (columns.name || columns.id) return columns;
  }
  return columns_guessed_from(rows);
}

/// A row that someone added below the students, with a word and then figures or formulas.
bool is_summary(const Strings& cells) {
  static const Pattern summary(
      R"((?i)\A\s*(?:class )?(?:totals?|average|mean|합\s*계|총\s*계|평\s*균):?(?:\s+(?:[-\d.,%명]+|[=#]\S+))*\s*\z)");
  return summary.found_in(join(cells, " "));
}

RosterEntry entry_of(const Strings& cells, const Columns& columns) {
  const auto cell = [&](std::optional<size_t> column) { return decode_name(trim(cell_at(cells, column))); };
  RosterEntry entry{cell(columns.name), cell(columns.id)};
  // A spreadsheet may have taken the id for a number.
  const std::optional<double> number = contains(entry.id, ".") ? parse_number(entry.id) : std::nullopt;
  if (number && *number == std::floor(*number) && !is_rounded_id(entry.id)) entry.id = fmt::format("{:.0f}", *number);
  entry.group = cell(columns.group);
  for (const std::string& rest : {cell(columns.family_name), cell(columns.rest_of_name)})
    append(entry.keys, {fold_name(entry.name + rest), fold_name(rest + entry.name)});
  if (const std::string family = cell(columns.family_name); !family.empty())
    entry.name = has_hangul(family) ? family + entry.name : std::string(trim(entry.name + " " + family));
  if (columns.family_name && !cell(columns.family_name).empty()) std::erase(entry.keys, fold_name(cell(columns.name)));
  for (const size_t column : columns.logins) {
    const std::string login = ascii_lower(cell(column).substr(0, cell(column).find('@')));
    if (!login.empty()) entry.logins.push_back(login);
    append(entry.keys, {fold_name(login), fold_name(cell(column))});
  }
  if (entry.name.empty()) entry.name = entry.id;
  Strings words = words_of(entry.name);
  if (!words.empty()) std::rotate(words.begin(), words.end() - 1, words.end());
  append(entry.keys, {fold_name(entry.name), fold_name(join(words, "")), fold_name(entry.id),
                      fold_name(entry.id + entry.name), fold_name(entry.name + entry.id)});
  std::erase(entry.keys, "");
  return entry;
}

}  // namespace

bool is_rounded_id(const std::string& id) {
  static const Pattern scientific(R"(\A\d[.,]?(\d*)[eE]\+(\d\d?)\z)");
  const auto found = scientific.find(id);
  return !found.empty() && static_cast<double>(found[1].size()) < parse_number(found[2]).value_or(0);
}

std::vector<TableRow> roster_rows(std::string_view text) {
  std::vector<TableRow> rows = parse_table(text);
  std::erase_if(rows, [](const TableRow& row) { return row.cells.empty(); });
  for (TableRow& row : rows) std::transform(row.cells.begin(), row.cells.end(), row.cells.begin(), bare_cell);
  while (!rows.empty() && is_summary(rows.back().cells)) rows.pop_back();
  return rows;
}

Roster parse_roster(std::string_view text) {
  const std::vector<TableRow> rows = roster_rows(text);
  if (rows.empty()) return {};
  const CourseSheet sheet = recognise_sheet(rows);
  const Columns columns = columns_of(rows, sheet);
  Roster roster;
  for (size_t row = columns.first_row; row < rows.size(); ++row) {
    const Strings& cells = rows[row].cells;
    RosterEntry entry = entry_of(cells, columns);
    entry.row = row;
    entry.site = sheet.site;
    entry.account = sheet.account_in(cells);
    // A site's sheet has an id for each student. Other rows hold the points possible, or a teacher's totals.
    const bool is_no_student = sheet.site != CourseSite::none && entry.account.empty() && entry.logins.empty();
    if (!fold_name(entry.name).empty() && entry.name != "Points Possible" && !is_no_student)
      roster.push_back(std::move(entry));
  }
  if (sheet.site == CourseSite::moodle) read_site_status(sheet, rows, roster);
  return roster;
}

Roster read_roster(const fs::path& file) {
  Roster roster = parse_roster(read_text(file, kLargestRoster));
  if (roster.empty())
    throw UserError(file.string() +
                    ": it lists no students. Save the class list as CSV, with a column headed `name` or `이름`.");
  return roster;
}

}  // namespace umpire
