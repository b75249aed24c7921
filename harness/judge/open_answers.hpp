#pragma once

// For a problem whose statement allows several answers, and whose package has no validator.

#include "judge/test.hpp"
#include "problem/comparison.hpp"

namespace umpire {

/// Whether any order will do, and the output is the answer in another.
bool is_reordered_answer(const Problem& problem, const ComparisonRules& rules, std::string_view answer,
                         std::string_view output);

/// Whether a run that differs from the stored answer may be right all the same.
bool may_be_another_answer(const Problem& problem, const Test& test, const TestRun& run);

/// Turns the WA of such a run into a refusal to judge.
void withhold_doubtful_verdict(const Problem& problem, const Test& test, TestRun& run);

}  // namespace umpire
