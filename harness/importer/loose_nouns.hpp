#pragma once

#include "importer/rule_trial.hpp"

namespace umpire {

/// The parts with no bound yet that a line's noun could stand for, in tiers, the likeliest first. Each candidate is one
/// part, or several that are alike.
std::vector<std::vector<Subjects>> parts_that_a_noun_may_mean(const std::string& line, const Vocabulary& vocabulary,
                                                              const RuleTrial& trial, const StatementRules& rules);

}  // namespace umpire
