#pragma once

// A submitted .sql file.

#include "query/tokens.hpp"

namespace umpire::query {

/// Why a file cannot be run.
struct ScriptFault {
  size_t line = 1;
  Message what;
};

/// Each is a query or a `SET @x`. The last is the query whose result counts.
using Statements = std::vector<SqlTokens>;

Statements statements_in(std::string_view text);

/// Nothing if it holds only what may be run, and is not written for Oracle.
std::optional<ScriptFault> fault_in_script(const Statements& statements);

/// Whether the query as a whole has an ORDER BY.
bool is_ordered(SqlSpan query);

/// An ordered query, in which rows that tie are sorted by all their columns.
SqlTokens with_ties_broken(SqlSpan query, size_t columns, bool is_descending);

/// The same query, in which chance breaks the ties of each inner ORDER BY that picks or numbers rows. Both directions
/// draw the same numbers. Nothing if it has no such ORDER BY.
std::optional<SqlTokens> with_inner_ties_broken(SqlSpan query, bool is_descending);

/// The day on which the clock stands still, so that a stored answer stays right.
constexpr std::string_view kToday = "2025-01-01";

bool reads_clock(const Statements& statements);

}  // namespace umpire::query
