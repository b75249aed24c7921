#pragma once

#include "verify/rule_tests.hpp"

namespace umpire {

/// What `generate` did to a package.
struct Generated {
  size_t cases = 0;
  size_t files_changed = 0;
  Messages warnings;
  /// How two accepted solutions differed on an input that the rules allow; else empty.
  Message dissent;
  /// Of the tests that were made from the rules: how many there are, whether any is as large as the rules allow, and
  /// the longest that an accepted solution took on one.
  size_t from_rules = 0;
  bool has_full_size = false;
  double slowest_seconds = 0;
};

/// Runs the generators that umpire.yaml lists under `tests`, then has the model answer every case whose answer is
/// missing or was generated. It replaces only what it wrote itself, and writes nothing unless all of that works.
Generated regenerate_tests(TestRunner& runner, ThreadPool& pool, Cache& cache, const TestBudget& budget = {});

/// Writes the inputs and answers that a package lists and lacks, and leaves the rest as it is.
Generated make_unmade_tests(TestRunner& runner, ThreadPool& pool, Cache& cache);

}  // namespace umpire
