#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// What a package's own program needs from outside itself, by the names that it uses: the sources that its format lists
/// with it, and the headers that it includes. Those are sought from its folder up to the top of the repository.
Files files_needed_by(const Problem& problem, const fs::path& program);

/// By the format, or else by whether it is written with testlib as that is published.
Convention convention_of(const Problem& problem, const Source& program);

/// Whether a pattern matches in one of a program's own sources, and not only in a header.
bool mentions(const fs::path& program, const std::string& pattern);

/// The programs in a package's folder: files and folders whose names the format allows.
std::vector<fs::path> programs_in(const fs::path& folder);

std::vector<fs::path> input_validators_of(const Problem& problem);

/// The input validator that is written with testlib, if a program's inputs have no other source of sizes and bounds.
/// Else empty.
fs::path validator_to_run_backwards(const Problem& problem);

}  // namespace umpire
