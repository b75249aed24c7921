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

bool reads_clock(const Statements& statements);

}  // namespace umpire::query
