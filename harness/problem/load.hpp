#pragma once

#include "problem/discovery.hpp"
#include "problem/problem.hpp"
#include "support/stop.hpp"

namespace umpire {

/// What the test data must be like for a package to load.
enum class Tests : uint8_t { complete, may_be_none, may_be_incomplete };

/// Reads a built-in problem by its name or alias, or a package by its path: a folder, a .zip or .kpp,
/// or a bare folder of tests. Throws UserError.
Problem load_problem(const std::string& name_or_path, Tests tests = Tests::complete, const StopToken& stop = {});

/// What a package's settings say, without the time that reading its tests takes. Throws UserError.
Problem load_outline(const fs::path& package);

/// The default ones if `names` is empty. Two with the same id are a UserError.
std::vector<Problem> load_problems(Strings names, const std::function<Problem(const std::string& name)>& load);

/// Whether load_problem() would find anything under this name.
bool names_a_package(const std::string& name_or_path);

/// 0 leaves a limit as the package has it. Any other holds for every language.
struct LimitOverrides {
  double time_seconds = 0;
  double memory_mib = 0;
};

/// Reads its reference solutions' rules, and replaces its limits. Throws UserError.
void prepare_for_grading(Problem& problem, const LimitOverrides& overrides);

/// The cases that test the validators, such as those of data/invalid_input, or their like in another format.
std::vector<Case> read_validator_tests(const Problem& problem, const std::string& folder_name);

/// What to say of a problem that has unmade tests.
std::string lack_of_tests(const Problem& problem);

/// `package` is canonical.
bool is_built_in(const fs::path& package);

/// The folders of the problems that ship with umpire.
std::vector<fs::path> built_in_problems();

/// Those of them that a command takes when it is given none.
std::vector<fs::path> default_problems();

}  // namespace umpire
