#pragma once

// The tables of an SQL problem, and what their rows may be.

#include "query/column.hpp"
#include "query/tokens.hpp"

namespace umpire::query {

constexpr size_t kMostRows = 10'000;

/// Columns of one table, by their places.
using Key = std::vector<size_t>;

struct ForeignKey {
  Key columns;
  size_t parent = 0;
  Key parent_columns;
};

/// Between two columns of one row.
struct RowRule {
  size_t left = 0;
  Relation relation;
  size_t right = 0;
  std::string rule;
};

/// A row that has the same `key` as a row of the other table has the same `column` too.
struct Agreement {
  size_t key = 0;
  size_t column = 0;
  size_t other = 0;
  size_t other_key = 0;
  size_t other_column = 0;
  std::string rule;
};

struct TableSchema {
  std::string name;
  std::vector<Column> columns;
  std::vector<Key> unique_keys;
  std::vector<ForeignKey> foreign_keys;
  std::vector<RowRule> row_rules;
  std::vector<Agreement> agreements;
  size_t least_rows = 0;
  size_t most_rows = kMostRows;

  std::optional<size_t> column_named(std::string_view wanted) const;
  std::string names_of(const Key& key) const;
};

struct Schema {
  std::vector<TableSchema> tables;
  /// A database counts only if the model finds something in it.
  bool needs_result = false;

  std::optional<size_t> table_named(std::string_view wanted) const;
};

/// What a schema's file holds: CREATE TABLE, and INSERT for its example rows.
struct SchemaFile {
  Schema schema;
  /// Its CREATE TABLE statements alone.
  std::string definitions;
  /// As the text of a case; empty if there are none.
  std::string example;
};

/// Throws UserError, whose message starts with the line.
SchemaFile read_schema(std::string_view text);

/// Narrows the schema by a rule such as `0 <= price <= 100`. A name with no table is of `table`, if that is given.
/// Throws UserError.
void add_rule(Schema& schema, SqlSpan rule, std::optional<size_t> table = {});

}  // namespace umpire::query
