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

}  // namespace umpire
