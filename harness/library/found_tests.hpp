#pragma once

// The counterexamples that a learner's searches have found for the library's problems. They are kept beside the
// library, and never in a package, so that the tests of a class or of a hosted test stay as they are.

#include "judge/test.hpp"

namespace umpire {

/// Gives the new input file. Empty if the problem is not the library's, or the test is too large or is there already.
fs::path keep_found_test(const Problem& problem, const Test& test);

/// Puts them after its last hidden test.
void add_found_tests(Problem& problem);

}  // namespace umpire
