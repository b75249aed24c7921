#pragma once

#include "importer/examples.hpp"
#include "problem/bare_problem.hpp"
#include "report/locale.hpp"

namespace umpire {

/// Writes a package with these examples as its samples, and a copy of `model` unless that is empty. `folder` must be
/// new or empty. Throws UserError, before writing anything, also if an example breaks a rule.
void write_new_problem(const fs::path& folder, const ProblemSketch& sketch, const std::vector<Example>& examples,
                       const fs::path& model, const Locale& locale);

}  // namespace umpire
