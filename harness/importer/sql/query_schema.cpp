#include "importer/sql/query_schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

using query::Cell;
using query::Cells;

/// Every match's first group.
Strings every_group(const Pattern& pattern, const std::string& text) {
  Strings groups;
  for (auto found = pattern.find(text); !found.empty(); found = pattern.find(text, end_in(text, found[0])))
    groups.emplace_back(found[1]);
  return groups;
}

bool names_column(const std::string& line, const std::string& column) {
  return Pattern("(?i)\\b" + Pattern::escape(column) + "\\b").found_in(line);
}

class SchemaDrafter {
 public:
  explicit SchemaDrafter(const QueryPage& page) : page_(page) {}

  DraftedSchema draft() {
    for (size_t i = 0; i < page_.tables.size(); ++i) drafted_.definitions += definition_of(i);
    schema_ = query::read_schema(drafted_.definitions).schema;
    for (const QueryExample& example : page_.examples) add_example(example);
    for (size_t i = 0; i < page_.tables.size(); ++i) {
      for (const std::string& line : page_.tables[i].notes) read_note(i, line);
      guess_keys(i);
    }
    for (size_t i = 0; i < page_.tables.size(); ++i) {
      guess_foreign_keys(i);
      guess_row_rules(i);
    }
    for (size_t i = 0; i < page_.tables.size(); ++i) guess_from_joins(i);
    // On a site with one fixed database the result is never empty, so a query need not know what to give then.
    if (schema_.tables[0].least_rows > 0) offer("len(result) >= 1");
    return std::move(drafted_);
  }

 private:
  Strings shown_values(size_t table, size_t column) const {
    Strings values;
    for (const QueryExample& example : page_.examples) {
      for (const Strings& row : table < example.rows.size() ? example.rows[table] : std::vector<Strings>{})
        values.push_back(row[column]);
    }
    return values;
  }

  static bool is_null(const std::string& text) {
    return has({"", "null", "none"}, ascii_lower(text)) && text != "NONE";
  }

  std::string type_for(const std::string& written, const Strings& values) const {
    // Programmers shows a DATE with a time, so that a query which does not format it is wrong.
    static const Pattern wants_format("포맷.*(?:동일|일치)");
    const std::string type = ascii_lower(written);
    const auto any_has = [&](const char* expression) {
      return std::ranges::any_of(
          values, [pattern = Pattern(expression)](const std::string& value) { return pattern.found_in(value); });
    };
    const std::string base = type.substr(0, type.find_first_of("( "));
    // A page may give a column of words a type of numbers.
    const auto is_word = [](const std::string& value) {
      static const Pattern word(R"(\A\pL+\z)");
      return word.found_in(value) && !has({"null", "none", "true", "false"}, ascii_lower(value));
    };
    if (contains(base, "int") && std::ranges::any_of(values, is_word)) return "VARCHAR(255)";
    if (base == "date") return any_has(":") || wants_format.found_in(join(page_.lines, "\n")) ? "DATETIME" : "DATE";
    if (base == "datetime" || base == "timestamp") return "DATETIME";
    if (base == "time") return "TIME";
    // Its digits show in a text that is made of it, as in "50.00cm".
    if (base == "float" && any_has(R"(\.\d0\z)")) return "DECIMAL(16, 2)";
    if (base == "float" || base == "double" || base == "real") return base == "float" ? "FLOAT" : "DOUBLE";
    if (base == "decimal" || base == "numeric" || (base == "number" && any_has(R"(\d\.\d)")))
      return any_has(R"(\.\d{3})") ? "DECIMAL(20, 6)" : "DECIMAL(16, 2)";
    if (base.starts_with("bool") || type == "tinyint(1)") return "BOOLEAN";
    if (contains(base, "int") || base == "number" || base == "year")
      return base == "bigint" || any_has(R"(\d{10})") ? "BIGINT" : "INT";
    return any_has(".{256}") ? "TEXT" : "VARCHAR(255)";
  }

  std::string definition_of(size_t place) const {
    const DescribedTable& table = page_.tables[place];
    Strings columns;
    for (size_t i = 0; i < table.columns.size(); ++i) {
      const DescribedTable::Column& column = table.columns[i];
      const Strings values = shown_values(place, i);
      const bool is_said = std::ranges::any_of(table.notes, [&](const std::string& line) {
        static const Pattern may_be_null(R"((?i)\b(?:can|may|could) (?:be|contain) null|\bis null\b)");
        return may_be_null.found_in(line) && names_column(line, column.name);
      });
      const bool is_nullable = column.is_nullable.value_or(is_said) || std::ranges::any_of(values, is_null);
      columns.push_back(query::sql_name(column.name) + " " + type_for(column.type, values) +
                        (is_nullable ? "" : " NOT NULL"));
    }
    return "CREATE TABLE " + query::sql_name(table.name) + " (\n  " + join(columns, ",\n  ") + "\n);\n";
  }

  void add_example(const QueryExample& example) {
    static const Pattern ornament("[,%]");
    query::Database database(schema_.tables.size());
    for (size_t table = 0; table < example.rows.size(); ++table) {
      for (const Strings& row : example.rows[table]) {
        Cells& cells = database[table].emplace_back();
        for (size_t i = 0; i < row.size(); ++i) {
          const query::Column& column = schema_.tables[table].columns[i];
          const std::optional<Cell> value =
              is_null(row[i]) ? Cell{} : column.value_of(column.is_numeric() ? ornament.replace(row[i], "") : row[i]);
          if (!value || column.fault_in(*value))
            throw UserError(
                say("`{}` is not of the type of `{}`, which is {}", excerpt(row[i], 60), column.name, column.type));
          cells.push_back(*value);
        }
      }
    }
    drafted_.inputs.push_back(query::row_count(database) == 0 ? "" : query::database_text(schema_, database));
    if (query::row_count(database) > 0) examples_.push_back(std::move(database));
  }

  std::string name_of(size_t table, size_t column) const {
    const auto plain = [](const std::string& name) { return is_identifier(name) ? name : query::sql_name(name); };
    return plain(schema_.tables[table].name) + "." + plain(schema_.tables[table].columns[column].name);
  }

  /// It is kept if every example obeys it. `source` is the line that says so; empty for a guess.
  bool offer(const std::string& rule, const std::string& source = "") {
    query::Schema narrowed = schema_;
    try {
      query::add_rule(narrowed, query::sql_tokens(rule));
    } catch (const UserError&) {
      return false;
    }
    if (has(drafted_.rules.all(), rule) || std::ranges::any_of(examples_, [&](const query::Database& example) {
          return query::fault_in_database(narrowed, example).has_value();
        }))
      return false;
    schema_ = std::move(narrowed);
    if (source.empty()) drafted_.rules.implied.push_back(rule);
    if (!source.empty()) drafted_.rules.lines.push_back({excerpt(source, 200), {rule}});
    return true;
  }

  /// Those of the table that the text names, as a rule lists them.
  std::string columns_in(size_t table, const std::string& text) const {
    Strings names;
    for (size_t i = 0; i < schema_.tables[table].columns.size(); ++i) {
      if (names_column(text, schema_.tables[table].columns[i].name)) names.push_back(name_of(table, i));
    }
    return join(names, ", ");
  }

  /// Those after the first whose names end so.
  std::string columns_ending(size_t table, const std::string& ending) const {
    Strings names;
    for (size_t i = 1; i < schema_.tables[table].columns.size(); ++i) {
      if (Pattern("(?i)" + ending + "\\z").found_in(schema_.tables[table].columns[i].name))
        names.push_back(name_of(table, i));
    }
    return join(names, ", ");
  }

  void read_note(size_t table, const std::string& line) {
    static const Pattern primary(
        R"((?i)\A(?:In SQL,)?(.+?) is (?:the|a) (?:primary key|(?:column|combination of columns) with unique values))");
    static const Pattern choices(R"((?i)\A(.*?)\bis (?:an? )?(?:column of type )?ENUM\b.*?\(\s*(['"].*['"])\s*\))");
    static const Pattern foreign(R"((?i)\A(.+?) is a foreign key(?: \([^)]*\))? (.*))");
    static const Pattern null_below(R"((\d+)\S* 이하일 경우에는 (\w+) ?가 NULL)");
    const std::string own = Pattern::escape(schema_.tables[table].name);
    for (const std::string& key : every_group(primary, line)) offer("distinct(" + columns_in(table, key) + ")", line);
    for (const std::string& key : every_group(Pattern(own + R"( ?(?:테이블)?의 기본 키는 (\w+))"), line))
      offer("distinct(" + columns_in(table, key) + ")", line);
    if (const auto found = choices.find(line); !found.empty())
      offer(columns_in(table, std::string(found[1])) + " in [" + std::string(found[2]) + "]", line);
    static const Pattern range(
        R"((?i)\A(.+?) (?:is|are|will be) .*?(?:between|range(?: of)?) \[?(-?\d+)(?: and|,) ?(-?\d+))");
    if (const auto found = range.find(line); !found.empty())
      offer(fmt::format("{} <= {} <= {}", found[2], columns_in(table, std::string(found[1])), found[3]), line);
    if (const auto found = null_below.find(line); !found.empty())
      offer(columns_in(table, std::string(found[2])) + " > " + std::string(found[1]), line);
    // "동일한 날짜, 회원 ID, 상품 ID 조합에 대해서는 하나의 데이터만": the columns are not named as the table names
    // them.
    if (contains(line, "조합에 대해서는 하나") && has(page_.tables[table].lines_after, line))
      offer("distinct(" + columns_ending(table, "_(?:id|date)") + ")", line);
    const auto found = foreign.find(line);
    for (size_t parent = 0; !found.empty() && parent < schema_.tables.size(); ++parent) {
      const query::TableSchema& other = schema_.tables[parent];
      if (!names_column(std::string(found[2]), other.name) || parent == table) continue;
      const std::string named = columns_in(parent, std::string(found[2]));
      offer(columns_in(table, std::string(found[1])) + " in " + (named.empty() ? name_of(parent, 0) : named), line);
    }
    // "자동차 종류는 '세단', 'SUV' 이 있습니다": they are of the column whose examples are all among them.
    static const Pattern listed(R"(는 ((?:'[^']+'(?: \([^)]*\))?(?:, )?){2,}) ?[이가] 있습니다)");
    for (const std::string& list : every_group(listed, line)) {
      for (size_t i = 0; i < schema_.tables[table].columns.size(); ++i) {
        if (!shown_values(table, i).empty())
          offer(name_of(table, i) + " in [" + join(every_group(Pattern("('[^']+')"), list), ", ") + "]", line);
      }
    }
  }

  bool is_key(size_t table, size_t column) const {
    return std::ranges::count(schema_.tables[table].unique_keys, query::Key{column}) > 0;
  }

  void guess_keys(size_t place) {
    static const Pattern identifier(R"((?i)(?:\A|_)(?:id|no)\z)");
    static const Pattern denies(R"((?i)no primary key|duplicate)");
    const DescribedTable& table = page_.tables[place];
    for (size_t i = 0; i < table.columns.size(); ++i) {
      if (table.columns[i].is_unique == true)
        offer("distinct(" + name_of(place, i) + ")", table.columns[i].name + ": UNIQUE");
    }
    // Programmers has one fixed database for a problem, and no table in it is empty.
    if (table.columns[0].is_nullable || has_hangul(join(table.notes, "")))
      offer(fmt::format("len({}) >= 1", query::sql_name(table.name)));
    if (!schema_.tables[place].unique_keys.empty() || denies.found_in(join(table.notes, "\n"))) return;
    // A first column that another table also starts with is more often that table's key than its own.
    const auto first =
        std::ranges::find_if(table.columns, [](const auto& column) { return identifier.found_in(column.name); });
    const auto column = static_cast<size_t>(first - table.columns.begin());
    if (column < 2 && first != table.columns.end() && offer("distinct(" + name_of(place, column) + ")")) return;
    for (size_t other = 0; other < page_.tables.size(); ++other) {
      if (other != place && schema_.tables[other].column_named(table.columns[0].name) && table.columns.size() == 2)
        offer("distinct(" + name_of(place, 0) + ")");
    }
  }

  bool leads_to(size_t table, size_t ancestor) const {
    return std::ranges::any_of(schema_.tables[table].foreign_keys, [&](const query::ForeignKey& key) {
      return key.parent == ancestor || (key.parent != table && leads_to(key.parent, ancestor));
    });
  }

  void guess_foreign_keys(size_t place) {
    const size_t count = schema_.tables[place].columns.size();
    for (size_t i = 0; i < count; ++i) {
      const std::string name = ascii_lower(schema_.tables[place].columns[i].name);
      const bool is_parent = name.starts_with("parent_");
      for (size_t parent = 0; parent < schema_.tables.size() && !shown_values(place, i).empty(); ++parent) {
        const std::optional<size_t> key = schema_.tables[parent].column_named(is_parent ? name.substr(7) : name);
        if (!key || !is_key(parent, *key) || is_parent != (parent == place)) continue;
        // Of two tables with the same key, either may have rows that the other lacks.
        const bool is_one_to_one = !is_parent && is_key(place, i);
        if (is_one_to_one
                ? name != "id" && parent < place && shown_values(place, i).size() == shown_values(parent, *key).size()
                : is_parent || !leads_to(parent, place))
          offer(name_of(place, i) + " in " + name_of(parent, *key));
      }
    }
  }

  void guess_row_rules(size_t place) {
    // A table of rates has one row for each pair of kinds.
    if (const std::string kinds = columns_ending(place, "_type"); contains(kinds, ","))
      offer("distinct(" + kinds + ")");
    const std::vector<query::Column> columns = schema_.tables[place].columns;
    for (size_t i = 0; i < columns.size(); ++i) {
      const std::string name = ascii_lower(columns[i].name);
      if (const auto end = contains(name, "start")
                               ? schema_.tables[place].column_named(replace_all(name, "start", "end"))
                               : std::nullopt)
        offer(name_of(place, i) + " <= " + name_of(place, *end));
      const Strings values = shown_values(place, i);
      const auto is_one_bit = [](const std::string& value) {
        return std::has_single_bit(static_cast<uint64_t>(std::clamp(parse_number(value).value_or(0), 0.0, 1e18)));
      };
      if (is_key(place, i) && values.size() > 4 && std::ranges::all_of(values, is_one_bit))
        offer(name_of(place, i) + " in [" + join(values, ", ") + "]");
    }
  }

  /// What two tables both say of one thing is the same; and what others refer to has a name of its own.
  void guess_from_joins(size_t place) {
    static const Pattern own_name(R"((?i)_(?:name|code)(?:_\w\w)?\z|nickname)");
    const query::TableSchema table = schema_.tables[place];
    for (size_t key = 0; key < table.columns.size(); ++key) {
      for (size_t other = 0; other < schema_.tables.size() && is_key(place, key); ++other) {
        const std::optional<size_t> same_key =
            other == place ? std::nullopt : schema_.tables[other].column_named(table.columns[key].name);
        for (size_t i = 0; same_key && i < table.columns.size(); ++i) {
          const std::optional<size_t> same = schema_.tables[other].column_named(table.columns[i].name);
          if (i != key && own_name.found_in(table.columns[i].name) && !is_key(place, i) &&
              has_hangul(join(page_.lines, "")))
            offer("distinct(" + name_of(place, i) + ")");
          if (i != key && same && other < place && is_key(other, *same_key) &&
              table.columns[i].kind == query::Column::Kind::text)
            offer(fmt::format("if {} == {} then {} == {}", name_of(place, key), name_of(other, *same_key),
                              name_of(place, i), name_of(other, *same)));
        }
      }
    }
  }

  const QueryPage& page_;
  DraftedSchema drafted_;
  query::Schema schema_;
  std::vector<query::Database> examples_;
};

}  // namespace

DraftedSchema draft_schema(const QueryPage& page) { return SchemaDrafter(page).draft(); }

}  // namespace umpire
