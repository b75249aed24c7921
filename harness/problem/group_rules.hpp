#pragma once

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// Gives each group its scoring rules, and each case its worth, by the rules of the package's version.
/// `settings` has the file of each group; it is a missing value where there is none.
void apply_group_rules(Problem& problem, const std::vector<Yaml>& settings);

}  // namespace umpire
