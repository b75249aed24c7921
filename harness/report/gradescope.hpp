#pragma once

#include "report/report.hpp"

namespace umpire {

/// Gradescope's results.json. It is built from what a contestant may see, so it stays safe if hidden tests are
/// published later.
std::string gradescope_results(const Result& whole, const Locale& locale);

}  // namespace umpire
