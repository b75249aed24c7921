#pragma once

#include "judge/case_runs.hpp"

namespace umpire {

/// A likely cause of a failure. One that tells of a hidden test is kept from contestants.
struct Hint {
  Message text;
  /// It says something of the failed test, and not only of the source.
  bool tells_of_test = false;
};

/// Why a solution may never have had a chance, such as a habit that does not work in a judge. No hint changes a grade.
std::vector<Hint> hints_for(TestRunner& runner, const Submission& submission, const Solution& solution,
                            const Result& result, const std::vector<FailedTest>& failures);

/// Such as "Python 2", if the way in which it failed shows that; else empty.
std::string older_language_in(const Recipe& recipe, const Result& result);

}  // namespace umpire
