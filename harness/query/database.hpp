#pragma once

// One case of an SQL problem.

#include "query/schema.hpp"

namespace umpire::query {

/// The rows of each of a schema's tables.
using Database = std::vector<std::vector<Cells>>;

size_t row_count(const Database& database);

/// A table that the text leaves out is empty, and a column NULL. Throws UserError, also for a value of another type.
Database read_database(const Schema& schema, std::string_view text);
std::string database_text(const Schema& schema, const Database& database);

/// The first key or rule that it breaks.
std::optional<Message> fault_in_database(const Schema& schema, const Database& database);
/// The same for a text, which may not be a database at all.
std::optional<Message> fault_in_database(const Schema& schema, std::string_view text);

/// What two rows have in common if they are the same in these columns. Empty if any is NULL, which matches nothing.
std::string key_text(const Cells& row, const Key& key);

/// Takes out each row whose parent has gone, and then theirs.
void remove_orphans(const Schema& schema, Database& database);

/// The tables have no keys, so that a server reads their rows in the order in which they were given.
Strings statements_to_create(const Schema& schema);
/// They replace the rows that the tables had.
Strings statements_to_fill(const Schema& schema, const Database& database);

}  // namespace umpire::query
