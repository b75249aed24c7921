#include "judge/query_results.hpp"

#include "query/results.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Tables take more room than other texts, since their columns are lined up.
constexpr size_t kTableEvidenceBytes = 8000;

query::ResultRules result_rules(const Problem& problem) {
  return {std::get<QueryTask>(problem.task.kind).names, problem.answers >= Answers::any_outer_order};
}

}  // namespace

Ruling rule_on_result(const Problem& problem, std::string_view answer, std::string_view output) {
  query::Table expected;
  try {
    expected = query::read_result(answer);
  } catch (const UserError& error) {
    return {Verdict::JE, say("the answer cannot be read: {}", error.message())};
  }
  try {
    query::Table actual = query::read_result(output);
    std::optional<Message> difference = query::compare_results(expected, actual, result_rules(problem));
    return difference ? Ruling{Verdict::WA, std::move(*difference)} : Ruling{};
  } catch (const UserError&) {
    return {Verdict::WA, say("it gives no table")};
  }
}

void mark_differing_rows(const Problem& problem, const Test& test, const TestRun& run, Evidence& evidence) {
  evidence.are_tables = true;
  evidence.input = excerpt(test.input, kTableEvidenceBytes);
  evidence.expected = excerpt(test.answer, kTableEvidenceBytes);
  evidence.actual = excerpt(run.output, kTableEvidenceBytes);
  if (run.ruling.verdict != Verdict::WA) return;
  try {
    query::Table expected = query::read_result(test.answer);
    query::Table actual = query::read_result(run.output);
    query::compare_results(expected, actual, result_rules(problem));
    evidence.expected = excerpt(query::table_text(expected), kTableEvidenceBytes);
    evidence.actual = excerpt(query::table_text(actual), kTableEvidenceBytes);
  } catch (const UserError&) {
    return;  // The ruling says so.
  }
}

}  // namespace umpire
