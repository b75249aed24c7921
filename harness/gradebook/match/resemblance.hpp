#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// How a file stands to one problem, by what its language's tools say.
struct Resemblance {
  /// 2 if it defines the problem's function, 1 if it is a program, else 0.
  int standing = 0;
  /// How much it looks like a solution with the problem's signature; 0 if it cannot be one.
  int points = 0;
  bool compiles = false;
};

Resemblance likeness_of(TestRunner& runner, const Submission& submission);

}  // namespace umpire
