#pragma once

#include "language/program.hpp"

namespace umpire {

/// A package's own program as an executable, if this installation has one that was built from exactly that source.
/// The archive has them for the built-in problems, which therefore need no compiler.
std::optional<ProgramSource> prebuilt_form_of(const ProgramSource& program);

}  // namespace umpire
