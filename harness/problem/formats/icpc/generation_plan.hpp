#pragma once

// BAPCtools' generators/generators.yaml. A repository often has only this, and leaves most of data/ to `bt generate`.

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

fs::path generation_plan_file(const Problem& problem);

/// What generators.yaml lists for one folder of data/.
struct PlannedTests {
  size_t fewest = 0;
  bool have_own_arguments = false;
};

/// What is read of BAPCtools' generators.yaml.
struct GenerationPlan {
  /// What would be written to test_group.yaml, by the folder of data/ that it is for.
  std::map<fs::path, Yaml> group_settings;
  /// By the folder of data/: sample, secret, invalid_input and so on.
  std::map<std::string, PlannedTests> tests;
  /// Why it cannot be read; else empty.
  std::string fault;

  /// A warning if data/ is not all that the plan would make; else empty.
  std::string shortfall(const Problem& problem) const;
};

/// Empty if the package has none.
GenerationPlan read_generation_plan(const Problem& problem);

}  // namespace umpire
