#pragma once

#include "importer/sql/query_page.hpp"
#include "importer/statement_rules.hpp"
#include "query/database.hpp"

namespace umpire {

/// A page's tables, as a package has them.
struct DraftedSchema {
  /// CREATE TABLE statements.
  std::string definitions;
  /// The keys and the other rules. Every example obeys them.
  StatementRules rules;
  /// For each of the page's examples, its input; empty if it shows no rows.
  Strings inputs;
};

/// Throws UserError.
DraftedSchema draft_schema(const QueryPage& page);

}  // namespace umpire
