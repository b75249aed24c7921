#include "query/schema.hpp"

#include <algorithm>
#include <numeric>

#include "query/database.hpp"
#include "query/script.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire::query {
namespace {

constexpr size_t kMostTables = 32;

/// What is within the first brackets.
SqlSpan bracketed(SqlSpan tokens) {
  const size_t opening = find_on_top(tokens, {"("});
  const size_t closing = closing_bracket(tokens, opening);
  if (closing == tokens.size()) throw UserError(say("`{}` needs a list in brackets", excerpt(sql_text(tokens), 60)));
  return tokens.subspan(opening + 1, closing - opening - 1);
}

Key key_in(const TableSchema& table, SqlSpan names) {
  Key key;
  for (const SqlSpan name : split_on_top(names, ",")) {
    const std::optional<size_t> column = table.column_named(name[0].content());
    if (!column) throw UserError(say("`{}` has no column `{}`", table.name, name[0].content()));
    key.push_back(*column);
  }
  if (key.empty()) throw UserError(say("`{}` needs a list in brackets", table.name));
  return key;
}

class SchemaReader {
 public:
  SchemaFile read(std::string_view text) {
    const Statements statements = statements_in(text);
    try {
      // Columns first, since a key may name a table that comes later.
      for (const SqlTokens& statement : statements) add_table(statement);
      if (schema_.tables.empty()) throw UserError(say("it has no CREATE TABLE"));
      for (const bool are_foreign : {false, true}) {
        for (const auto& [table, item] : items_)
          are_foreign ? add_foreign_key(table, item) : add_constraints(table, item);
      }
      example_.resize(schema_.tables.size());
      for (const SqlTokens& statement : statements) add_rows(statement);
    } catch (const UserError& error) {
      throw UserError(say("line {}", line_) + ": " + error.message());
    }
    if (row_count(example_) > 0) file_.example = database_text(schema_, example_);
    return std::move(file_);
  }

 private:
  static bool is_constraint(SqlSpan item) {
    return item[0].is("primary unique foreign constraint check key index fulltext spatial");
  }

  size_t table_at(SqlSpan tokens, size_t at) const {
    const std::string name = at < tokens.size() ? tokens[at].content() : "";
    if (const std::optional<size_t> table = schema_.table_named(name)) return *table;
    throw UserError(say("there is no table `{}`", name));
  }

  void add_table(SqlSpan statement) {
    line_ = statement[0].line;
    // A dump, and LeetCode's schema, have these besides.
    if (statement[0].is("insert drop truncate use set lock unlock") ||
        spells(statement, 0, {"create", "database index"}))
      return;
    if (!spells(statement, 0, {"create", "table"}))
      throw UserError(
          say("a schema may have only CREATE TABLE and INSERT. If this adds a key, write that in CREATE TABLE"));
    const SqlSpan body = bracketed(statement);
    TableSchema table{statement[find_on_top(statement, {"("}) - 1].content()};
    if (schema_.table_named(table.name) || schema_.tables.size() == kMostTables)
      throw UserError(say("`{}` is defined twice, or is one of more than {} tables", table.name, kMostTables));
    for (const SqlSpan item : split_on_top(body, ",")) {
      line_ = item[0].line;
      items_.emplace_back(schema_.tables.size(), item);
      if (is_constraint(item)) continue;
      if (table.column_named(item[0].content())) throw UserError(say("`{}` is defined twice", item[0].content()));
      size_t end = std::min(spells(item, 2, {"("}) ? closing_bracket(item, 2) + 1 : 2, item.size());
      if (spells(item, end, {"unsigned"})) ++end;
      if (find_on_top(item, {"as", "("}) < item.size())
        throw UserError(say("`{}` is a generated column, which umpire cannot fill. Leave it out", item[0].content()));
      Column& column = table.columns.emplace_back(column_of(item[0].content(), sql_text(item.subspan(1, end - 1))));
      if (column.kind == Column::Kind::text && minds_case(item)) column.type += " COLLATE utf8mb4_bin";
    }
    if (table.columns.empty()) throw UserError(say("`{}` needs a list in brackets", table.name));
    schema_.tables.push_back(std::move(table));
    file_.definitions += indented(statement) + ";\n";
  }

  static bool minds_case(SqlSpan item) {
    const size_t at = find_on_top(item, {"collate"}) + 1;
    const std::string collation = at < item.size() ? ascii_lower(item[at].content()) : "";
    return collation.ends_with("_bin") || collation.ends_with("_cs") || find_on_top(item, {"binary"}) < item.size();
  }

  static std::string indented(SqlSpan statement) {
    Strings items;
    for (const SqlSpan item : split_on_top(bracketed(statement), ","))
      items.push_back(replace_all(sql_text(item), "\n", " "));
    return "CREATE TABLE " + statement[find_on_top(statement, {"("}) - 1].spelling + " (\n  " + join(items, ",\n  ") +
           "\n)";
  }

  /// Those that an item is about: itself, or the ones that it lists from `at` on.
  Key columns_of(size_t table, SqlSpan item, size_t at) const {
    return key_in(schema_.tables[table], is_constraint(item) ? bracketed(item.subspan(at)) : item.first(1));
  }

  void add_constraints(size_t place, SqlSpan item) {
    line_ = item[0].line;
    TableSchema& table = schema_.tables[place];
    if (const size_t at = find_on_top(item, {"primary unique"}); at < item.size()) {
      const bool is_primary = item[at].is("primary");
      const Key key = columns_of(place, item, at);
      table.unique_keys.insert(is_primary ? table.unique_keys.begin() : table.unique_keys.end(), key);
      for (const size_t column : is_primary ? key : Key{}) table.columns[column].is_nullable = false;
    }
    if (!is_constraint(item) &&
        std::min(find_on_top(item, {"not", "null"}), find_on_top(item, {"auto_increment"})) < item.size())
      table.columns[columns_of(place, item, 0)[0]].is_nullable = false;
    for (SqlSpan rest = item; find_on_top(rest, {"check"}) < rest.size();) {
      rest = rest.subspan(find_on_top(rest, {"check"}) + 1);
      try {
        add_rule(schema_, bracketed(rest), place);
      } catch (const UserError& error) {
        throw UserError("CHECK (" + excerpt(sql_text(bracketed(rest)), 80) + "): " + error.message());
      }
    }
  }

  static Cell cell_for(const Column& column, SqlSpan written) {
    const SqlToken& last = written.back();
    if (last.is("null") && written.size() == 1) return {};
    const bool is_plain = written.size() == 1 || (written.size() == 2 && written[0].is("- + date time timestamp n"));
    if (!is_plain || (last.kind == SqlToken::Kind::word && !last.is("true false")))
      throw UserError(say("`{}` is no constant. Write its value", excerpt(sql_text(written), 60)));
    const std::string text = last.kind == SqlToken::Kind::text ? last.content() : sql_text(written);
    return column.value_of(text).value_or(Cell{Cell::Kind::text, text});
  }

  /// Gives the last row's columns that its INSERT left out what the server would.
  void add_defaults(size_t place, const Key& given) {
    const TableSchema& table = schema_.tables[place];
    for (const auto& [owner, item] : items_) {
      if (owner != place || is_constraint(item)) continue;
      const size_t column = columns_of(place, item, 0)[0];
      Cell& cell = example_[place].back()[column];
      if (find_on_top(item, {"auto_increment"}) < item.size() && cell.is_null()) {
        double highest = 0;
        for (const Cells& row : example_[place])
          highest = std::max(highest, parse_number(row[column].text).value_or(0));
        cell = {Cell::Kind::number, std::to_string(static_cast<int64_t>(highest) + 1)};
      }
      const size_t at = find_on_top(item, {"default"}) + 1;
      if (at < item.size() && std::ranges::count(given, column) == 0)
        cell = cell_for(table.columns[column], item.subspan(at, item[at].is("-") && at + 1 < item.size() ? 2 : 1));
    }
  }

  void add_foreign_key(size_t place, SqlSpan item) {
    line_ = item[0].line;
    const size_t at = find_on_top(item, {"references"});
    if (at == item.size()) return;
    ForeignKey key{columns_of(place, item, 0), table_at(item, at + 1)};
    const TableSchema& parent = schema_.tables[key.parent];
    if (spells(item, at + 2, {"("})) {
      key.parent_columns = key_in(parent, bracketed(item.subspan(at)));
    } else if (!parent.unique_keys.empty()) {
      key.parent_columns = parent.unique_keys[0];
    }
    if (key.columns.size() != key.parent_columns.size())
      throw UserError(say("a foreign key must name as many columns of `{}` as it has", parent.name));
    schema_.tables[place].foreign_keys.push_back(std::move(key));
  }

  void add_rows(SqlSpan statement) {
    if (!statement[0].is("insert")) return;
    line_ = statement[0].line;
    const size_t place = table_at(statement, spells(statement, 1, {"into"}) ? 2 : 1);
    const TableSchema& table = schema_.tables[place];
    const size_t values = find_on_top(statement, {"values value"});
    if (values == statement.size()) throw UserError(say("an INSERT must list its rows, after VALUES"));
    Key given(table.columns.size());
    std::iota(given.begin(), given.end(), 0);
    if (statement[values - 1].is(")")) given = key_in(table, bracketed(statement));
    for (const SqlSpan row : split_on_top(statement.subspan(values + 1), ",")) {
      const std::vector<SqlSpan> written = split_on_top(bracketed(row), ",");
      if (written.size() != given.size())
        throw UserError(say("a row has {} values, for {} columns", written.size(), given.size()));
      Cells& cells = example_[place].emplace_back(table.columns.size());
      for (size_t i = 0; i < given.size(); ++i) cells[given[i]] = cell_for(table.columns[given[i]], written[i]);
      add_defaults(place, given);
    }
  }

  SchemaFile file_;
  Schema& schema_ = file_.schema;
  /// Each column and constraint, with its table.
  std::vector<std::pair<size_t, SqlSpan>> items_;
  Database example_;
  size_t line_ = 1;
};

}  // namespace

std::optional<size_t> TableSchema::column_named(std::string_view wanted) const {
  const auto found = std::ranges::find_if(columns, [&](const Column& one) { return is_same_name(one.name, wanted); });
  return found == columns.end() ? std::nullopt : std::optional(static_cast<size_t>(found - columns.begin()));
}

std::string TableSchema::names_of(const Key& key) const {
  Strings names;
  for (const size_t column : key) names.push_back(columns[column].name);
  return join(names, ", ");
}

std::optional<size_t> Schema::table_named(std::string_view wanted) const {
  const auto found =
      std::ranges::find_if(tables, [&](const TableSchema& one) { return is_same_name(one.name, wanted); });
  return found == tables.end() ? std::nullopt : std::optional(static_cast<size_t>(found - tables.begin()));
}

SchemaFile read_schema(std::string_view text) { return SchemaReader().read(text); }

}  // namespace umpire::query
