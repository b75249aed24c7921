#pragma once

// A query's result, set against the answer.

#include "judge/test.hpp"

namespace umpire {

/// JE if the answer is no table.
Ruling rule_on_result(const Problem& problem, std::string_view answer, std::string_view output);

/// Gives the evidence both tables, with the rows that differ marked.
void mark_differing_rows(const Problem& problem, const Test& test, const TestRun& run, Evidence& evidence);

}  // namespace umpire
