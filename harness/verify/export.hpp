#pragma once

#include "judge/grader.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// Joins a function with a driver that reads and writes text; nothing if it does not build.
using Standalone = std::function<std::optional<Files>(const ProgramSource&)>;

/// Writes a package that needs nothing of umpire's into `folder`, which must be new or empty. It keeps
/// its version unless `as_legacy`. Returns what could not be carried over. Throws UserError.
Strings export_package(const Problem& problem, Grader& grader, const Standalone& standalone, const fs::path& folder,
                       bool as_legacy, const Strings& left_out);

/// The names of a problem's unofficial tests whose input or answer is in doubt. Another judge would count them.
Strings doubted_tests(OpenProblem& open, ThreadPool& pool);

/// Writes a package of the current format as a legacy one, but for its solutions.
void write_legacy_package(const Problem& problem, const fs::path& folder, Strings& warnings);

}  // namespace umpire
