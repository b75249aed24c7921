#pragma once

// BAPCtools' generators/generators.yaml. A repository often has only this, and leaves most of data/ to `bt generate`.

#include "problem/problem.hpp"
#include "support/yaml.hpp"

namespace umpire {

fs::path generation_plan_file(const Problem& problem);

struct GenerationPlan {
  /// What would be written to test_group.yaml, by the folder of data/ that it is for.
  std::map<fs::path, Yaml> group_settings;
  /// A rule that makes several counts once.
  size_t fewest_secret_tests = 0;
  /// Why it cannot be read; else empty.
  std::string fault;

  /// A warning if data/ is not all that the plan would make; else empty.
  std::string shortfall(const Problem& problem) const;
};

/// Empty if the package has none.
GenerationPlan read_generation_plan(const Problem& problem);

}  // namespace umpire
