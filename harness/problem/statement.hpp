#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// The statement's file, in the chosen language if there is one; empty if the package has none.
fs::path statement_file(const Problem& problem);

/// The statement as Markdown, with its title, its limits and its samples.
std::string statement_markdown(const Problem& problem);

}  // namespace umpire
