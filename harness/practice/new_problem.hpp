#pragma once

#include "practice/examples.hpp"
#include "report/locale.hpp"
#include "support/files.hpp"

namespace umpire {

/// Writes a package with these examples as its samples. `folder` must be new or empty. Throws UserError.
void write_new_problem(const fs::path& folder, const Signature* signature, const std::vector<Example>& examples,
                       const Locale& locale);

}  // namespace umpire
