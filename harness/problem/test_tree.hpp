#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// Reads data/sample and data/secret into groups and cases. Unless `answers_may_be_missing`, a case
/// without the answer that it needs is a UserError.
void read_test_tree(Problem& problem, bool answers_may_be_missing);

/// Throws UserError if so many files, or folders so deep, are more than a problem may have.
void require_room_for_tests(const fs::path& place, size_t entries, size_t depth);

/// Whether a name has a space, a bracket or the like, as "1 (copy).in" does. The format allows none.
bool is_stray_name(const std::string& name);

/// The cases that test the validators, such as those of data/invalid_input, or their like in another format.
std::vector<Case> read_validator_tests(const Problem& problem, const std::string& folder_name);

}  // namespace umpire
