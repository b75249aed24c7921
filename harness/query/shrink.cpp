#include "query/shrink.hpp"

#include <set>

namespace umpire::query {
namespace {

/// Above this, the pairs of rows are too many to try.
constexpr size_t kMostRowsForPairs = 14;

Database without(Database database, size_t table, size_t first, size_t count) {
  std::vector<Cells>& rows = database[table];
  rows.erase(rows.begin() + static_cast<ptrdiff_t>(first),
             rows.begin() + static_cast<ptrdiff_t>(std::min(first + count, rows.size())));
  return database;
}

std::vector<Database> without_runs(const Database& database, size_t length) {
  std::vector<Database> smaller;
  for (size_t table = 0; table < database.size(); ++table) {
    for (size_t first = 0; first < database[table].size(); first += length)
      smaller.push_back(without(database, table, first, length));
  }
  return smaller;
}

/// A count or an average may keep its value only if two rows go at once.
std::vector<Database> without_pairs(const Database& database) {
  std::vector<Database> smaller;
  for (const Database& one :
       row_count(database) <= kMostRowsForPairs ? without_runs(database, 1) : std::vector<Database>{}) {
    for (Database& other : without_runs(one, 1)) smaller.push_back(std::move(other));
  }
  return smaller;
}

/// Each has one parent fewer, whose children go to another.
std::vector<Database> with_parents_merged(const Schema& schema, const Database& database) {
  std::vector<Database> smaller;
  for (size_t table = 0; table < database.size() && row_count(database) <= kMostRowsForPairs; ++table) {
    for (const ForeignKey& key : schema.tables[table].foreign_keys) {
      const std::vector<Cells>& parents = database[key.parent];
      for (size_t gone = 0; key.parent != table && parents.size() > 1 && gone < parents.size(); ++gone) {
        Database& made = smaller.emplace_back(without(database, key.parent, gone, 1));
        for (Cells& row : made[table]) {
          if (key_text(row, key.columns) != key_text(parents[gone], key.parent_columns)) continue;
          for (size_t i = 0; i < key.columns.size(); ++i)
            row[key.columns[i]] = made[key.parent][0][key.parent_columns[i]];
        }
      }
    }
  }
  return smaller;
}

}  // namespace

void shrink_database(const Schema& schema, Database database, const FirstFailing& first_failing) {
  std::set<size_t> tried;
  const auto adopts_one_of = [&](std::vector<Database> candidates) {
    std::vector<Database> valid;
    Strings texts;
    for (Database& candidate : candidates) {
      remove_orphans(schema, candidate);
      std::string text = database_text(schema, candidate);
      if (fault_in_database(schema, candidate) || !tried.insert(std::hash<std::string>()(text)).second) continue;
      valid.push_back(std::move(candidate));
      texts.push_back(std::move(text));
    }
    const std::optional<size_t> found = first_failing(texts);
    if (found) database = std::move(valid[*found]);
    return found.has_value();
  };
  // Each step holds a copy of the database for each run of rows, so a large one is cut only in large runs.
  for (size_t length = row_count(database); length > 1 && row_count(database) < 64 * length;) {
    if (!adopts_one_of(without_runs(database, length))) length /= 2;
  }
  while (row_count(database) < 256 &&
         (adopts_one_of(without_runs(database, 1)) || adopts_one_of(without_pairs(database)) ||
          adopts_one_of(with_parents_merged(schema, database)))) {
  }
}

}  // namespace umpire::query
