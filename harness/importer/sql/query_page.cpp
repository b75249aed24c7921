#include "importer/sql/query_page.hpp"

#include <algorithm>

#include "query/tokens.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// A table, and the lines since the table before.
struct ShownTable {
  Strings lead;
  std::vector<Strings> rows;
};

/// The last has no rows: it only holds the lines at the end.
std::vector<ShownTable> shown_tables(const Document& statement) {
  std::vector<ShownTable> shown(1);
  const auto end_table = [&] { shown.resize(shown.size() + (shown.back().rows.empty() ? 0 : 1)); };
  for (const Block& block : statement) {
    if (block.kind == Block::Kind::table) {
      end_table();
      shown.back().rows = block.rows;
      end_table();
      continue;
    }
    for (const std::string& written : lines_of(replace_all(block.text, "\u00A0", " "))) {
      const std::string line(trim(written));
      if (line.empty() || (line.find_first_not_of("+-|: ") == std::string::npos && contains(line, "--"))) continue;
      if (!line.starts_with('|')) {
        end_table();
        shown.back().lead.push_back(line);
        continue;
      }
      Strings& row = shown.back().rows.emplace_back();
      for (const std::string& cell : split(line.substr(1, line.size() - (line.ends_with('|') ? 2 : 1)), '|'))
        row.emplace_back(trim(cell));
    }
  }
  end_table();
  return shown;
}

bool is_description(const ShownTable& table) {
  static const Pattern header(R"((?i)\A(?:column ?name|name|컬럼명)\|(?:type|타입)(?:\||\z))");
  static const Pattern type(
      R"((?i)\A(?:(?:big|tiny|small)?int|varchar|char|date|time|number|decimal|float|enum|text|bool))");
  return table.rows.size() > 1 && table.rows[1].size() > 1 && header.found_in(join(table.rows[0], "|")) &&
         type.found_in(table.rows[1][1]);
}

class QueryPageReader {
 public:
  explicit QueryPageReader(const Strings& queries) {
    for (const std::string& text : queries) {
      for (const query::SqlToken& token : query::sql_tokens(text)) used_.push_back(ascii_lower(token.content()));
    }
  }

  QueryPage read(const Document& statement) {
    const std::vector<ShownTable> shown = shown_tables(statement);
    for (size_t i = 0; i < shown.size(); ++i) {
      append(page_.lines, shown[i].lead);
      if (is_description(shown[i])) {
        describe(shown[i], shown.at(i + 1).lead);
      } else if (!shown[i].rows.empty() && !page_.tables.empty()) {
        add_example_table(shown[i]);
      }
    }
    if (page_.tables.empty())
      throw UserError(say("it is an SQL problem, but no table of its columns and their types was found"));
    return std::move(page_);
  }

 private:
  /// "Table: Person", or the last "`PERSON` 테이블" that has not been described yet.
  std::string name_in(const Strings& lead) const {
    static const Pattern naming(R"(\ATable:?\s*`?(\w+)|([A-Za-z]\w*)`?\s*테이블(?:은|의| ?구조))");
    std::string name;
    for (const std::string& line : lead) {
      for (auto found = naming.find(line); !found.empty(); found = naming.find(line, end_in(line, found[0]))) {
        const std::string one = std::string(found[1]).append(found[2]);
        const bool is_described = std::ranges::find(page_.tables, one, &DescribedTable::name) != page_.tables.end();
        if (!is_described && (!is_used(name) || is_used(one))) name = one;
      }
    }
    if (name.empty()) throw UserError(say("it describes a table, but the table's name was not found"));
    return name;
  }

  bool is_used(const std::string& name) const { return has(used_, ascii_lower(name)); }

  void describe(const ShownTable& shown, const Strings& after) {
    DescribedTable table{name_in(shown.lead), {}, shown.lead, after};
    append(table.notes, after);
    const Strings& header = shown.rows[0];
    for (const Strings& row : std::span(shown.rows).subspan(1)) {
      const auto flag = [&](const char* heading) -> std::optional<bool> {
        const auto place = static_cast<size_t>(std::ranges::find(header, heading, ascii_lower) - header.begin());
        return place < row.size() ? std::optional(has({"true", "y", "yes"}, ascii_lower(row[place]))) : std::nullopt;
      };
      if (row.size() > 1) table.columns.push_back({row[0], row[1], flag("nullable"), flag("unique")});
    }
    page_.tables.push_back(std::move(table));
  }

  /// The described table that has these columns, but for a misspelling, and no rows yet in this example.
  std::optional<size_t> table_with(const ShownTable& shown, const QueryExample& example) const {
    const Strings& header = shown.rows[0];
    std::optional<size_t> best;
    for (size_t i = 0; i < page_.tables.size(); ++i) {
      const std::vector<DescribedTable::Column>& columns = page_.tables[i].columns;
      const auto strays = static_cast<size_t>(
          std::ranges::count_if(header, [&](const std::string& name) { return !place_of(columns, name); }));
      const bool is_named =
          !shown.lead.empty() && query::is_same_name(words_of(shown.lead.back())[0], page_.tables[i].name);
      if (header.size() == columns.size() && 3 * strays <= header.size() && example.rows[i].empty() &&
          (!best || is_named))
        best = i;
    }
    return best;
  }

  static std::optional<size_t> place_of(const std::vector<DescribedTable::Column>& columns, const std::string& name) {
    const auto found =
        std::ranges::find_if(columns, [&](const auto& column) { return query::is_same_name(column.name, name); });
    return found == columns.end() ? std::nullopt : std::optional(static_cast<size_t>(found - columns.begin()));
  }

  void add_example_table(const ShownTable& shown) {
    const auto follows = [&](const char* label) {
      return std::ranges::any_of(shown.lead, [&](const std::string& line) { return line.starts_with(label); });
    };
    if (page_.examples.empty() || follows("Input")) {
      page_.examples.emplace_back();
      is_explaining_ = false;
    }
    QueryExample& example = page_.examples.back();
    example.rows.resize(page_.tables.size());
    if (is_explaining_) return;
    is_explaining_ = follows("Output") || follows("Result table");
    const Strings& header = shown.rows[0];
    // The last table that is shown is the result. It may be all that is shown of the rows, too.
    example.result = {.columns = header};
    const size_t none = page_.tables.size();
    const size_t place = is_explaining_ ? none : table_with(shown, example).value_or(none);
    for (Strings row : std::span(shown.rows).subspan(1)) {
      row.resize(header.size());
      query::Cells& cells = example.result.rows.emplace_back().cells;
      for (const std::string& written : row) {
        using enum query::Cell::Kind;
        static const Pattern no_fraction(R"((:\d\d)\.0+\z)");
        const std::string cell = no_fraction.replace(written, "\\1");
        cells.push_back({cell.empty() || query::is_same_name(cell, "null") ? null
                         : query::spells_number(cell)                      ? number
                                                                           : text,
                         cell});
      }
      if (place != none) example.rows[place].push_back(in_described_order(page_.tables[place], header, row));
    }
  }

  Strings in_described_order(DescribedTable& table, const Strings& header, const Strings& row) const {
    Strings ordered(row.size());
    for (size_t i = 0; i < row.size(); ++i) {
      if (!place_of(table.columns, header[i]) && !is_used(table.columns[i].name)) table.columns[i].name = header[i];
      ordered[place_of(table.columns, header[i]).value_or(i)] = row[i];
    }
    return ordered;
  }

  Strings used_;
  QueryPage page_;
  /// The example has had its result, and any further tables only explain it.
  bool is_explaining_ = false;
};

}  // namespace

bool describes_tables(const Document& statement) {
  return std::ranges::any_of(shown_tables(statement), is_description);
}

QueryPage read_query_page(const Document& statement, const Strings& queries) {
  return QueryPageReader(queries).read(statement);
}

}  // namespace umpire
