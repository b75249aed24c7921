#pragma once

// The tables on the page of an SQL problem, as it writes them.

#include "importer/document.hpp"
#include "query/table.hpp"

namespace umpire {

/// A table that a statement describes.
struct DescribedTable {
  struct Column {
    std::string name;
    std::string type;
    /// Nothing where the page does not say.
    std::optional<bool> is_nullable;
    std::optional<bool> is_unique;
  };

  std::string name;
  std::vector<Column> columns;
  /// The lines just before and after it, which may name its keys.
  Strings notes;
  /// The latter alone.
  Strings lines_after;
};

struct QueryExample {
  /// The rows of each described table; none where the page shows none.
  std::vector<std::vector<Strings>> rows;
  /// With no columns, if the page shows none.
  query::Table result;
};

struct QueryPage {
  std::vector<DescribedTable> tables;
  std::vector<QueryExample> examples;
  /// All that is in no table.
  Strings lines;
};

bool describes_tables(const Document& statement);

/// Pages misspell names, so those in `queries`, which the site accepted, decide between two spellings. Throws
/// UserError.
QueryPage read_query_page(const Document& statement, const Strings& queries);

}  // namespace umpire
