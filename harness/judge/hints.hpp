#pragma once

#include "judge/case_runs.hpp"

namespace umpire {

/// Why a solution may never have had a chance, such as a habit that does not work in a judge. No hint changes a grade.
Messages hints_for(TestRunner& runner, const Submission& submission, const Solution& solution, const Result& result,
                   const std::vector<FailedTest>& failures);

/// Such as "Python 2", if the way in which it failed shows that; else empty.
std::string older_language_in(const Recipe& recipe, const Result& result);

}  // namespace umpire
