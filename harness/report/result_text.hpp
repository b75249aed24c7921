#pragma once

#include "judge/result.hpp"
#include "report/terminal.hpp"

namespace umpire {

/// The verdict, the points by group, the first failure, the sweep and the diagnosis.
void show_result(Screen& screen, const Result& result);

/// For tests that a person chose: each with its evidence, but for the samples that it passes.
void show_tried_cases(Screen& screen, const Result& result);

/// As a coding-test site shows a submit: the verdict, time and memory of each case, then the points.
void show_submitted(Screen& screen, const Result& result);

/// The failed cases after the first.
void show_later_failures(Screen& screen, const Result& result);

}  // namespace umpire
