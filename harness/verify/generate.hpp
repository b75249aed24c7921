#pragma once

#include "judge/judge.hpp"

namespace umpire {

struct Generated {
  size_t cases = 0;
  size_t files_changed = 0;
};

/// Runs the generators that umpire.yaml lists under `tests`, then has the model answer every hidden
/// case, and every sample that has no answer. Nothing is written unless all of that works.
Generated regenerate_tests(Judge& judge);

}  // namespace umpire
