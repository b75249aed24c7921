#pragma once

#include "library/package_plan.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// Makes a package ready for grading, whether or not it has tests. Throws UserError.
using OpenPackage = std::function<std::unique_ptr<OpenProblem>(const fs::path& package)>;

/// Writes the plan's package in `folder`, with hidden tests that the validator takes and a model has answered. Gives
/// what had to be left out, and why. Throws JudgeError on a fault of the machine.
Messages make_planned_package(PackagePlan plan, const fs::path& folder, const OpenPackage& open, ThreadPool& pool);

}  // namespace umpire
