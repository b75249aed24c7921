#pragma once

// A bare folder of tests, in any of the usual layouts.

#include "problem/problem.hpp"

namespace umpire {

/// Whether there is a NAME.in in the folder itself, or in its test/ or tests/.
bool has_dot_in_files(const fs::path& folder);
/// The same, or a test in another layout at those places.
bool has_tests_at_top(const fs::path& folder);

/// Reads every test below the problem's folder, as one pass-fail group. It may find none. Throws UserError.
void read_plain_tests(Problem& problem);

/// Where the answer may be to a file at this relative path, the likeliest first. Empty if it is not named as an input.
Strings answer_names_for(const std::string& input);

/// For a warning: the first few, and how many more.
std::string some_of(Strings names);

}  // namespace umpire
