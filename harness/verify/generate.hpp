#pragma once

#include "verify/rule_tests.hpp"

namespace umpire {

struct Generated {
  size_t cases = 0;
  size_t files_changed = 0;
  Message warning;
};

/// Runs the generators that umpire.yaml lists under `tests`, then has the model answer every case whose answer is
/// missing or was generated. It replaces only what it wrote itself, and writes nothing unless all of that works.
Generated regenerate_tests(TestRunner& runner, ThreadPool& pool, Cache& cache, const TestBounds& bounds = {});

/// Writes the inputs and answers that a Polygon package lists and lacks, and leaves the rest as it is.
Generated make_unmade_tests(TestRunner& runner, ThreadPool& pool, Cache& cache);

}  // namespace umpire
