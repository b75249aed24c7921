#pragma once

// What DOMjudge reads in a package besides the format.

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// A value in domjudge-problem.ini; empty if there is none.
std::string domjudge_setting(const fs::path& package, const std::string& key);

/// The final verdicts that a word such as WRONG-ANSWER or no_output stands for; none if it is not one of DOMjudge's.
std::vector<Verdict> verdicts_named_by_domjudge(std::string_view word);

/// What a solution's @EXPECTED_RESULTS@ and @EXPECTED_SCORE@ say. Tags that cannot be read are added to `warnings`.
std::optional<Expectation> expectation_in_tags(const fs::path& solution, const Strings& texts, Strings& warnings);

/// Whether a legacy scoring package is written for DOMjudge's way of adding up, rather than the format's.
bool is_scored_as_domjudge_does(Problem& problem);

/// In place of the legacy rules. `settings` has the file of each group.
void apply_domjudge_rules(Problem& problem, const std::vector<Yaml>& settings);

}  // namespace umpire
