#include "query/maker.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>

#include "query/dates.hpp"

namespace umpire::query {
namespace {

constexpr int kTriesPerRow = 12;
constexpr size_t kLargestLikelyGroup = 5;
constexpr size_t kLargestGroup = 200;

}  // namespace

/// The chance and the choices behind one database.
class DatabaseMaker::Making {
 public:
  Making(const DatabaseMaker& maker, uint64_t seed) : maker_(maker), schema_(maker.schema_), random_(seed) {}

  Database make(size_t rows) {
    database_.resize(schema_.tables.size());
    most_values_ = rows;
    for (const size_t place : maker_.order_) {
      const TableSchema& table = schema_.tables[place];
      const size_t wanted = happens(4) ? 0 : happens(50) ? rows : 1 + below(rows);
      taken_.assign(table.unique_keys.size(), {});
      for (size_t i = 0; i < std::min(std::max(wanted, table.least_rows), table.most_rows); ++i) add_row(place);
      if (!maker_.group_sizes_.empty() && happens(25)) add_group(place, one_of(maker_.group_sizes_) + 1 - below(4));
    }
    // So that the order of the rows is never the order that is asked for.
    for (std::vector<Cells>& table : database_) {
      for (size_t i = table.size(); i > 1; --i) std::swap(table[i - 1], table[below(i)]);
    }
    return std::move(database_);
  }

  Database vary(Database database) {
    database_ = std::move(database);
    const size_t place = below(database_.size());
    std::vector<Cells>& rows = database_[place];
    if (rows.empty()) return std::move(database_);
    const size_t row = below(rows.size());
    const size_t column = below(rows[row].size());
    const TableSchema& table = schema_.tables[place];
    const ValuePool& pool = maker_.plans_[place][column].pool;
    // A changed key could make a row its own ancestor.
    const auto points_home = [&](const ForeignKey& key) { return key.parent == place && key.columns[0] == column; };
    if (happens(15)) {
      rows.erase(rows.begin() + static_cast<ptrdiff_t>(row));
      remove_orphans(schema_, database_);
    } else if (happens(25)) {
      Cells copy = rows[row];
      for (const Key& key : table.unique_keys) move_beyond(table.columns[key.back()], copy[key.back()], 1 + below(9));
      rows.push_back(std::move(copy));
    } else if (happens(15) || pool.usual.empty() || std::ranges::any_of(table.foreign_keys, points_home)) {
      rows[row][column] = {};
    } else {
      rows[row][column] = happens(35) ? one_of(rows)[column] : drawn(pool);
    }
    return std::move(database_);
  }

 private:
  size_t below(size_t end) { return random_() % end; }
  bool happens(size_t percent) { return below(100) < percent; }
  template <class Items>
  typename Items::value_type one_of(const Items& items) {
    return items[below(items.size())];
  }

  Cell drawn(const ValuePool& pool) {
    return one_of(!pool.critical.empty() && happens(critical_percent_) ? pool.critical : pool.usual);
  }

  static void move_beyond(const Column& column, Cell& value, size_t steps) {
    if (!value.is_null()) value = value_beyond(column, value, static_cast<int>(steps)).value_or(value);
  }

  /// One of the few that its group has in this database, or now and then one more.
  Cell value_for(size_t table, size_t place) {
    const ColumnPlan& plan = maker_.plans_[table][place];
    const Column& column = schema_.tables[table].columns[place];
    auto [entry, is_new] = groups_.try_emplace(plan.group);
    Group& group = entry->second;
    if (is_new)
      group = {1 + below(happens(60) ? 3 : 2 * most_values_), happens(null_columns_percent_) ? 15 + below(45) : 0};
    if (plan.pool.usual.empty() || (column.is_nullable && happens(group.null_percent))) return {};
    if (const size_t chosen = below(group.size); chosen < group.values.size()) {
      const std::optional<Cell> shared = column.value_of(group.values[chosen].text);
      if (shared && !column.fault_in(*shared)) return *shared;
    }
    Cell value = drawn(plan.pool);
    // Days in a row, and periods of the lengths that matter.
    if (column.has_days() && !group.values.empty() && happens(25)) {
      value = column.value_of(one_of(group.values).text).value_or(value);
      move_beyond(column, value, maker_.spans_.empty() ? 1 : one_of(maker_.spans_));
    }
    group.values.push_back(value);
    return value;
  }

  void space_dates(const TableSchema& table, Cells& row) {
    const Cell* first = nullptr;
    for (size_t i = 0; i < row.size() && !maker_.spans_.empty(); ++i) {
      if (!table.columns[i].has_days() || row[i].is_null()) continue;
      if (first != nullptr && happens(60)) {
        row[i] = table.columns[i].value_of(first->text).value_or(row[i]);
        move_beyond(table.columns[i], row[i], one_of(maker_.spans_));
      }
      first = &row[i];
    }
  }

  /// False if it needs a parent, and there is none. A row's parent in its own table is an earlier row.
  bool choose_parents(size_t place, Cells& row, int tries) {
    const TableSchema& table = schema_.tables[place];
    for (const ForeignKey& key : table.foreign_keys) {
      const std::vector<Cells>& parents = database_[key.parent];
      const bool may_lack = table.columns[key.columns[0]].is_nullable;
      if (parents.empty() && !may_lack) return false;
      if (parents.empty() || (may_lack && happens(20))) {
        row[key.columns[0]] = {};
        continue;
      }
      // Some parents have many children and others none, or else the rows make a chain.
      const size_t among = crowds_parents_ && tries < 2 ? std::min<size_t>(parents.size(), 2) : parents.size();
      const Cells& parent = parents[parents.size() - 1 - below(among)];
      for (size_t i = 0; i < key.columns.size(); ++i) {
        const Cell& value = parent[key.parent_columns[i]];
        row[key.columns[i]] =
            value.is_null() ? value : table.columns[key.columns[i]].value_of(value.text).value_or(value);
      }
    }
    return true;
  }

  /// Gives each key that is taken another value, unless that is a parent's.
  void avoid_taken_keys(size_t place, Cells& row, int tries) {
    const TableSchema& table = schema_.tables[place];
    for (size_t i = 0; i < table.unique_keys.size(); ++i) {
      const size_t column = table.unique_keys[i][below(table.unique_keys[i].size())];
      const auto is_foreign = [&](const ForeignKey& key) { return std::ranges::count(key.columns, column) > 0; };
      const ValuePool& pool = maker_.plans_[place][column].pool;
      if (!taken_[i].contains(key_text(row, table.unique_keys[i])) ||
          std::ranges::any_of(table.foreign_keys, is_foreign))
        continue;
      row[column] = drawn(pool);
      if (tries >= 3 && table.columns[column].choices.empty())
        move_beyond(table.columns[column], row[column], 1 + below(2 * database_[place].size()));
      groups_[maker_.plans_[place][column].group].values.push_back(row[column]);
    }
  }

  void agree(const TableSchema& table, Cells& row) const {
    for (const Agreement& agreement : table.agreements) {
      for (const Cells& other : database_[agreement.other]) {
        if (is_same_value(row[agreement.key], other[agreement.other_key]))
          row[agreement.column] = other[agreement.other_column];
      }
    }
  }

  bool fits(const TableSchema& table, const Cells& row) const {
    for (size_t i = 0; i < row.size(); ++i) {
      if (table.columns[i].fault_in(row[i])) return false;
    }
    for (size_t i = 0; i < taken_.size(); ++i) {
      if (taken_[i].contains(key_text(row, table.unique_keys[i]))) return false;
    }
    return std::ranges::all_of(
        table.row_rules, [&](const RowRule& rule) { return holds(row[rule.left], rule.relation, row[rule.right]); });
  }

  void add_row(size_t place) {
    const TableSchema& table = schema_.tables[place];
    for (int tries = 0; tries < kTriesPerRow; ++tries) {
      Cells row;
      for (size_t column = 0; column < table.columns.size(); ++column) row.push_back(value_for(place, column));
      space_dates(table, row);
      for (const RowRule& rule : table.row_rules) {
        if (holds(row[rule.left], rule.relation, row[rule.right])) continue;
        if (tries >= 3 && !maker_.plans_[place][rule.right].pool.usual.empty())
          row[rule.right] = drawn(maker_.plans_[place][rule.right].pool);
        if (table.columns[rule.left].type == table.columns[rule.right].type &&
            !holds(row[rule.left], rule.relation, row[rule.right]))
          std::swap(row[rule.left], row[rule.right]);
      }
      if (!choose_parents(place, row, tries)) return;
      avoid_taken_keys(place, row, tries);
      agree(table, row);
      if (!fits(table, row)) continue;
      for (size_t i = 0; i < taken_.size(); ++i) {
        if (std::string key = key_text(row, table.unique_keys[i]); !key.empty()) taken_[i].insert(std::move(key));
      }
      return database_[place].push_back(std::move(row));
    }
  }

  /// Copies of one row, but for their keys, until there are `size` of them.
  void add_group(size_t place, size_t size) {
    const TableSchema& table = schema_.tables[place];
    if (database_[place].empty()) return;
    const Cells first = one_of(database_[place]);
    for (size_t copy = 1; copy < size; ++copy) {
      Cells row = first;
      for (const Key& key : table.unique_keys)
        move_beyond(table.columns[key.back()], row[key.back()], kLargestGroup + copy);
      database_[place].push_back(std::move(row));
    }
  }

  /// The values that joinable columns have in this database.
  struct Group {
    size_t size = 1;
    size_t null_percent = 0;
    Cells values;
  };

  const DatabaseMaker& maker_;
  const Schema& schema_;
  std::mt19937_64 random_;
  size_t critical_percent_ = one_of(std::array<size_t, 3>{40, 70, 95});
  size_t null_columns_percent_ = one_of(std::array<size_t, 3>{0, 35, 80});
  bool crowds_parents_ = happens(50);
  size_t most_values_ = 1;
  Database database_;
  std::map<size_t, Group> groups_;
  /// For each unique key of the table that is being filled.
  std::vector<std::set<std::string>> taken_;
};

DatabaseMaker::DatabaseMaker(const Schema& schema, const std::vector<Database>& examples, const Strings& queries)
    : schema_(schema) {
  Conditions conditions;
  for (const std::string& query : queries) add_conditions(query, conditions);
  spans_ = critical_spans(conditions);
  for (const size_t count : conditions.counts) {
    if (count > kLargestLikelyGroup && count <= kLargestGroup) group_sizes_.push_back(count);
  }
  size_t groups = 0;
  for (size_t table = 0; table < schema.tables.size(); ++table) {
    plans_.emplace_back();
    for (size_t column = 0; column < schema.tables[table].columns.size(); ++column) {
      Cells seen;
      for (const Database& example : examples) {
        for (const Cells& row : example[table]) {
          if (!row[column].is_null()) seen.push_back(row[column]);
        }
      }
      plans_[table].push_back({value_pool(schema.tables[table].columns[column], seen, conditions), groups++});
    }
  }
  group_columns(conditions);
  std::vector<bool> is_seen(schema.tables.size());
  for (size_t table = 0; table < schema.tables.size(); ++table) add_to_order(table, is_seen);
}

void DatabaseMaker::group_columns(const Conditions& conditions) {
  std::vector<std::pair<const Column*, ColumnPlan*>> all;
  for (size_t table = 0; table < plans_.size(); ++table) {
    for (size_t i = 0; i < plans_[table].size(); ++i)
      all.emplace_back(&schema_.tables[table].columns[i], &plans_[table][i]);
  }
  for (const auto& one : all) {
    for (const auto& other : all) {
      const auto joins_them = [&](const auto& join) {
        return is_same_name(join.first, one.first->name) && is_same_name(join.second, other.first->name);
      };
      const bool are_joined =
          std::ranges::any_of(conditions.joins, joins_them) ||
          (is_same_name(one.first->name, other.first->name) && one.first->kind == other.first->kind);
      const size_t replaced = other.second->group;
      for (size_t i = 0; are_joined && i < all.size(); ++i) {
        if (all[i].second->group == replaced) all[i].second->group = one.second->group;
      }
    }
  }
}

void DatabaseMaker::add_to_order(size_t table, std::vector<bool>& is_seen) {
  if (is_seen[table]) return;
  is_seen[table] = true;
  for (const ForeignKey& key : schema_.tables[table].foreign_keys) add_to_order(key.parent, is_seen);
  for (const Agreement& agreement : schema_.tables[table].agreements) add_to_order(agreement.other, is_seen);
  order_.push_back(table);
}

Cells DatabaseMaker::boundaries_of(size_t table, size_t column) const {
  Cells values = plans_[table][column].pool.critical;
  std::ranges::sort(values, [](const Cell& one, const Cell& other) { return holds(one, {.less = true}, other); });
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

std::optional<Database> DatabaseMaker::make(size_t rows, uint64_t seed) const {
  Database made = Making(*this, seed).make(rows);
  return fault_in_database(schema_, made) ? std::nullopt : std::optional(std::move(made));
}

std::optional<Database> DatabaseMaker::vary(Database database, uint64_t seed) const {
  Database made = Making(*this, seed).vary(std::move(database));
  return fault_in_database(schema_, made) ? std::nullopt : std::optional(std::move(made));
}

}  // namespace umpire::query
