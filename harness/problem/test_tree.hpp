#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Reads data/sample and data/secret into groups and cases. Unless `answers_may_be_missing`, a case
/// without the answer that it needs is a UserError.
void read_test_tree(Problem& problem, bool answers_may_be_missing);

/// Reads a bare folder of NAME.in with NAME.out or NAME.ans, as one pass-fail group.
void read_plain_tests(Problem& problem, const fs::path& folder);

/// The cases that test the validators, such as those of data/invalid_input.
std::vector<Case> read_validator_tests(const Problem& problem, const std::string& folder_name);

}  // namespace umpire
