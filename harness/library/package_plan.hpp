#pragma once

#include "importer/package_draft.hpp"
#include "library/joined_problem.hpp"

namespace umpire {

/// The package that a program's problem is to become, but for its hidden tests. Whatever turns out not to work is taken
/// out of it.
struct PackagePlan {
  /// Throws UserError if the problem is of a kind that cannot be judged.
  explicit PackagePlan(const JoinedProblem& problem);

  /// Without its checker, a problem that has one cannot tell a wrong answer from another right one.
  void drop_checker();
  Files files() const;

  // Where a file of the source is in the package.
  static std::string place_of_generator(const fs::path& file) { return "generators/" + file.filename().string(); }
  static std::string place_of_solution(const SolutionFile& solution, const std::string& folder = "accepted");
  static constexpr const char* kValidatorPlace = "input_validators/validator.cpp";
  static constexpr const char* kCheckerPlace = "output_validator/checker.cpp";

  PackageDraft draft;
  Materials materials;
  /// The first is the model.
  std::vector<SolutionFile> accepted;
  bool states_limits = false;
  Tested tested = Tested::small;
  double output_mib = kLargestOutputMib / 4;
};

}  // namespace umpire
