#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// The statement's file, in the chosen language if there is one; empty if the package has none.
fs::path statement_file(const Problem& problem, const std::string& language = "en");

/// The statement as Markdown, with its title, its limits and its samples.
Message statement_markdown(const Problem& problem, const std::string& language);

}  // namespace umpire
