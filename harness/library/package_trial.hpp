#pragma once

#include "library/package_plan.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// Once the generators or a model have computed for this long, the small inputs so far will do.
constexpr double kMakingSeconds = 15;
/// Made side by side, between two looks at that time.
constexpr size_t kInputsAtOnce = 10;

/// A hidden test on its way into the package.
struct MadeTest {
  /// In the order in which they are run. A `small` one is a generator's, and a `single` one a `singlegen`'s. The two
  /// between come from the validator.
  enum class Kind : uint8_t { fixed, small, varied, large, single };

  Kind kind = Kind::fixed;
  std::string input;
  /// Unset until it is given, or a model has answered.
  std::optional<std::string> answer;
};

/// A planned package without its hidden tests, open so that its programs can be run.
struct PackageTrial {
  PackagePlan& plan;
  OpenProblem& open;
  ThreadPool& pool;
  /// What has had to be left out, and why.
  Messages& remarks;

  fs::path placed(const std::string& place) const { return open.problem.folder / place; }
  /// Why a tool does not build; empty if it does.
  std::string build_fault(const std::string& place) const;
  /// Nothing, with the cause in `fault`, if it does not build.
  std::optional<Solution> built(const SolutionFile& file, Message& fault) const;
};

}  // namespace umpire
