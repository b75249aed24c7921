#pragma once

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// Reads problem.yaml, and finds the validators that it implies.
void read_problem_settings(Problem& problem);

/// Reads umpire.yaml, if there is one. Call it after read_problem_settings().
void read_umpire_settings(Problem& problem);
void read_rule_settings(Problem& problem, const Yaml& settings);
/// Adds to the rules that it has; a layout replaces its own. Throws UserError.
void add_rules(Problem& problem, const std::vector<inputs::Written>& new_layout,
               const std::vector<inputs::Written>& more);

/// The programs in a package's folder: files and folders whose names the format allows.
std::vector<fs::path> programs_in(const fs::path& folder);

std::vector<fs::path> input_validators_of(const Problem& problem);

}  // namespace umpire
