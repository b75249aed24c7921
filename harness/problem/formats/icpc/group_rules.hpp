#pragma once

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// Gives each group its scoring rules, and each case its worth, by the rules of the package's version.
/// `settings` has the file of each group; it is a missing value where there is none.
void apply_group_rules(Problem& problem, const std::vector<Yaml>& settings);

/// Sets a legacy group's verdict rule and aggregation.
void read_grader_flags(Group& group, const Yaml& given);
/// A legacy `range`; it is unbounded where that gives no number.
std::pair<double, double> score_range(const Yaml& given);
/// What a group earns when each of its items earns all that it is worth.
double best_of(Aggregation aggregation, const std::vector<double>& worths);

}  // namespace umpire
