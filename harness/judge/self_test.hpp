#pragma once

#include "judge/court.hpp"

namespace umpire {

struct SelfTest {
  bool passed = false;
  /// The toolchain's version, or what is wrong and how to mend it.
  std::string detail;
};

/// Builds and runs a language's starter program and a starter function in the sandbox.
SelfTest self_test(Court& court, const Recipe& recipe);

}  // namespace umpire
