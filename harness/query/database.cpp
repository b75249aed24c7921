#include "query/database.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire::query {
namespace {

std::vector<Cells> rows_for(const TableSchema& table, const Table& written) {
  if (written.rows.size() > kMostRows)
    throw UserError(say("`{}` has more than {} rows", table.name, format_count(kMostRows)));
  std::vector<Cells> rows(written.rows.size(), Cells(table.columns.size()));
  std::vector<bool> is_given(table.columns.size());
  for (size_t i = 0; i < written.columns.size(); ++i) {
    const std::optional<size_t> place = table.column_named(written.columns[i]);
    if (!place) throw UserError(say("`{}` has no column `{}`", table.name, written.columns[i]));
    if (is_given[*place]) throw UserError(say("`{}` is defined twice", written.columns[i]));
    is_given[*place] = true;
    const Column& column = table.columns[*place];
    for (size_t row = 0; row < rows.size(); ++row) {
      const Cell& cell = written.rows[row].cells[i];
      const std::optional<Cell> value = cell.is_null() ? cell : column.value_of(cell.text);
      if (!value)
        throw UserError(
            say("`{}` is not of the type of `{}`, which is {}", excerpt(cell.text, 60), column.name, column.type));
      rows[row][*place] = *value;
    }
  }
  return rows;
}

std::unordered_set<std::string> parents_for(const ForeignKey& key, const Database& database) {
  // A NULL needs no parent.
  std::unordered_set<std::string> parents = {""};
  for (const Cells& row : database[key.parent]) parents.insert(key_text(row, key.parent_columns));
  return parents;
}

std::optional<Message> fault_in_keys(const Schema& schema, const Database& database, size_t place) {
  const TableSchema& table = schema.tables[place];
  for (const Key& key : table.unique_keys) {
    std::unordered_set<std::string> seen;
    for (const Cells& row : database[place]) {
      const std::string text = key_text(row, key);
      if (!text.empty() && !seen.insert(text).second) return say("two rows have the same `{}`", table.names_of(key));
    }
  }
  for (const ForeignKey& key : table.foreign_keys) {
    const std::unordered_set<std::string> parents = parents_for(key, database);
    for (const Cells& row : database[place]) {
      if (!parents.contains(key_text(row, key.columns)))
        return say("`{}` is {}, which no row of `{}` has", table.names_of(key.columns), cell_text(row[key.columns[0]]),
                   schema.tables[key.parent].name);
    }
  }
  for (const Agreement& agreement : table.agreements) {
    std::unordered_map<std::string, Cell> others;
    for (const Cells& row : database[agreement.other])
      others[key_text(row, {agreement.other_key})] = row[agreement.other_column];
    others.erase("");
    for (const Cells& row : database[place]) {
      const auto other = others.find(key_text(row, {agreement.key}));
      if (other != others.end() && other->second != row[agreement.column])
        return say("a row breaks `{}`", agreement.rule);
    }
  }
  return {};
}

std::optional<Message> fault_in_rows(const TableSchema& table, const std::vector<Cells>& rows) {
  if (rows.size() < table.least_rows || rows.size() > table.most_rows)
    return say("it has {} rows, and must have {} to {}", rows.size(), table.least_rows, format_count(table.most_rows));
  for (const Cells& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      if (std::optional<Message> fault = table.columns[i].fault_in(row[i])) return fault;
    }
    for (const RowRule& rule : table.row_rules) {
      if (!holds(row[rule.left], rule.relation, row[rule.right])) return say("a row breaks `{}`", rule.rule);
    }
  }
  return {};
}

}  // namespace

size_t row_count(const Database& database) {
  size_t count = 0;
  for (const std::vector<Cells>& rows : database) count += rows.size();
  return count;
}

Database read_database(const Schema& schema, std::string_view text) {
  Database database(schema.tables.size());
  std::vector<bool> is_given(database.size());
  for (const Table& written : read_tables(text)) {
    const std::optional<size_t> place =
        written.name.empty() && database.size() == 1 ? 0 : schema.table_named(written.name);
    if (!place)
      throw UserError(
          say("there is no table `{}`. Put each table's name on a line above it, and start each row with `|`",
              excerpt(written.name, 60)));
    if (is_given[*place]) throw UserError(say("`{}` is defined twice", written.name));
    is_given[*place] = true;
    database[*place] = rows_for(schema.tables[*place], written);
  }
  return database;
}

std::string database_text(const Schema& schema, const Database& database) {
  Strings texts;
  for (size_t i = 0; i < database.size(); ++i) {
    Table table{schema.tables[i].name};
    for (const Column& column : schema.tables[i].columns) table.columns.push_back(column.name);
    for (const Cells& row : database[i]) table.rows.push_back({row});
    texts.push_back(table_text(table));
  }
  return join(texts, "\n");
}

std::optional<Message> fault_in_database(const Schema& schema, const Database& database) {
  for (size_t i = 0; i < database.size(); ++i) {
    std::optional<Message> fault = fault_in_rows(schema.tables[i], database[i]);
    if (!fault) fault = fault_in_keys(schema, database, i);
    if (fault) return schema.tables[i].name + ": " + *fault;
  }
  return {};
}

std::optional<Message> fault_in_database(const Schema& schema, std::string_view text) {
  try {
    return fault_in_database(schema, read_database(schema, text));
  } catch (const UserError& error) {
    return error.message();
  }
}

std::string key_text(const Cells& row, const Key& key) {
  std::string text;
  for (const size_t column : key) {
    if (row[column].is_null()) return "";
    text += collated(row[column].text) + '\0';
  }
  return text;
}

void remove_orphans(const Schema& schema, Database& database) {
  for (size_t removed = 1; std::exchange(removed, 0) > 0;) {
    for (size_t i = 0; i < database.size(); ++i) {
      for (const ForeignKey& key : schema.tables[i].foreign_keys) {
        const std::unordered_set<std::string> parents = parents_for(key, database);
        removed +=
            std::erase_if(database[i], [&](const Cells& row) { return !parents.contains(key_text(row, key.columns)); });
      }
    }
  }
}

Strings statements_to_create(const Schema& schema) {
  Strings statements;
  for (const TableSchema& table : schema.tables) {
    Strings columns;
    for (const Column& column : table.columns) columns.push_back(sql_name(column.name) + " " + column.type);
    statements.push_back("CREATE TABLE " + sql_name(table.name) + " (" + join(columns, ", ") + ")");
  }
  return statements;
}

Strings statements_to_fill(const Schema& schema, const Database& database) {
  Strings statements;
  for (size_t i = 0; i < database.size(); ++i) {
    const std::string name = sql_name(schema.tables[i].name);
    statements.push_back("DELETE FROM " + name);
    Strings rows;
    for (const Cells& row : database[i]) {
      Strings values;
      for (const Cell& cell : row)
        values.push_back(cell.kind == Cell::Kind::text ? sql_string(cell.text) : cell_text(cell));
      rows.push_back("(" + join(values, ",") + ")");
    }
    if (!rows.empty()) statements.push_back("INSERT INTO " + name + " VALUES " + join(rows, ","));
  }
  return statements;
}

}  // namespace umpire::query
