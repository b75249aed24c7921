#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// Whether a language's starter program builds and runs on this machine.
struct SelfTest {
  bool passed = false;
  /// The toolchain's version, or what is wrong and how to mend it.
  Message detail;
  bool is_missing = false;
};

/// Builds and runs a language's starter program and a starter function.
SelfTest self_test(Executor& executor, const Request& request, const Recipe& recipe);

}  // namespace umpire
