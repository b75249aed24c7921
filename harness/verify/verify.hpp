#pragma once

#include "sweep/open_problem.hpp"
#include "verify/check_list.hpp"

namespace umpire {

/// What `verify` counts as a failure.
struct VerifyOptions {
  /// A solution that cannot be run here is a failure, unless its language is excused.
  bool strict = false;
  Strings excused_languages;
  bool fails_on_change = false;
  /// A problem of the baseline's that was not checked has then gone.
  bool checks_every_problem = false;
  /// Globs of the solutions to run; empty for all.
  Strings only;
  std::optional<SweepRequest> model_sweep;
  /// For the other accepted solutions.
  std::optional<SweepRequest> sweep;
  CheckListener listener;

  bool selects(const std::string& problem, const std::string& solution) const;
};

bool glob_selects(const std::string& glob, const std::string& problem, const std::string& solution);

/// Adds one problem's checks, and its reference solutions' results. If it throws, it has added those that were done.
void verify_problem(OpenProblem& open, ThreadPool& pool, const VerifyOptions& options, std::vector<Check>& checks,
                    std::vector<Result>& results);

/// A check for each solution whose verdict or score is not what it was, or that came or went.
std::vector<Check> changes_since(const Report& baseline, const Report& current, const VerifyOptions& options);

}  // namespace umpire
