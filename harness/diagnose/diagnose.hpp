#pragma once

// From a failing input to a cause. It runs the solution again, in the sandbox, and never changes a grade.

#include "sweep/open_problem.hpp"

namespace umpire {

/// Who a diagnosis is for, which says what it may rest on.
enum class Reader : uint8_t {
  /// May see every test. A failed test is first shrunk.
  owner,
  /// May see no hidden test, so a failure on one is not examined.
  student,
  /// Nor anything of the model, since the test is still going on.
  contestant,
};

/// Sets the result's diagnosis, if a cause is found for sure. For an AC after a search, that is undefined behaviour
/// which did no harm this time. If the request is stopped, it sets none.
void add_diagnosis(OpenProblem& open, Graded& graded, Reader reader);

}  // namespace umpire
