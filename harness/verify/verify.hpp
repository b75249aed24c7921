#pragma once

#include "report/report.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

struct VerifyOptions {
  /// A solution that cannot be run here is a failure.
  bool strict = false;
  std::optional<SweepRequest> model_sweep;
  /// For the other accepted solutions.
  std::optional<SweepRequest> sweep;
};

/// Adds one problem's checks, and its reference solutions' results. Throws UserError.
void verify_problem(OpenProblem& open, ThreadPool& pool, const VerifyOptions& options, std::vector<Check>& checks,
                    std::vector<Result>& results);

/// A warning for each solution whose verdict or score is not what it was, or that came or went.
std::vector<Check> changes_since(const Report& baseline, const Report& current);

}  // namespace umpire
