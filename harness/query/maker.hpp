#pragma once

#include "query/value_pools.hpp"

namespace umpire::query {

/// Makes databases on which queries are likely to differ. Each column of one database has only a few values, so that
/// rows tie, repeat and join. A seed gives the same database on every machine.
class DatabaseMaker {
 public:
  /// The values come from the `examples`, and from the constants in the `queries`.
  DatabaseMaker(const Schema& schema, const std::vector<Database>& examples, const Strings& queries);

  /// With up to about so many rows in each table. Nothing if what it made breaks a rule.
  std::optional<Database> make(size_t rows, uint64_t seed) const;
  /// With one value changed, or one row copied or taken out.
  std::optional<Database> vary(Database database, uint64_t seed) const;

  /// Those of a column that lie on either side of a condition, in ascending order and each once.
  Cells boundaries_of(size_t table, size_t column) const;

 private:
  class Making;
  struct ColumnPlan {
    ValuePool pool;
    /// Columns that may be joined have the same number here, and share their values.
    size_t group = 0;
  };

  void group_columns(const Conditions& conditions);
  void add_to_order(size_t table, std::vector<bool>& is_seen);

  const Schema& schema_;
  /// By table and column.
  std::vector<std::vector<ColumnPlan>> plans_;
  std::vector<int> spans_;
  /// The sizes of group that matter, and that chance would hardly give.
  std::vector<size_t> group_sizes_;
  /// Parents first.
  std::vector<size_t> order_;
};

}  // namespace umpire::query
