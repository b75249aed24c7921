#pragma once

// umpire.yaml, which holds what the package formats have no place for.

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// Reads the file, if there is one. The format's own settings must have been read.
void read_umpire_settings(Problem& problem);
void read_task_settings(Problem& problem, const Yaml& settings);
void read_rule_settings(Problem& problem, const Yaml& settings);

/// The keys that give a task, as read_task_settings() reads them.
std::string task_settings(const Task& task);

/// Adds to the rules that it has; a layout replaces its own. Throws UserError.
void add_rules(Problem& problem, const std::vector<inputs::Written>& new_layout,
               const std::vector<inputs::Written>& more);

}  // namespace umpire
