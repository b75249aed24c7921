#pragma once

// What `verify` shows, whole or as it goes.

#include <span>

#include "report/report.hpp"
#include "report/terminal.hpp"

namespace umpire {

void show_check(Screen& screen, const Check& check);

/// One problem's solutions against its cases, with each one's slowest time against the limit.
void show_case_grid(Screen& screen, std::span<const Result> results);

/// "12 passed, 0 failed, 1 skipped, 2 warnings"
std::string tally_of(const std::vector<Check>& checks);
void show_tally(Screen& screen, const std::vector<Check>& checks);

void show_verification(Screen& screen, const Report& report);

/// In the order in which they were checked.
std::vector<std::pair<std::string, std::vector<Check>>> checks_by_problem(const Report& report);
std::vector<Result> results_of(const Report& report, const std::string& problem);

}  // namespace umpire
