#pragma once

#include "report/report.hpp"
#include "report/terminal.hpp"

namespace umpire {

/// A whole report, in the way that suits its command.
void show_report(Screen& screen, const Report& report);

void show_attempts(Screen& screen, const std::vector<Attempt>& attempts);

/// The best score in time for each problem, and their sum.
void show_session_scores(Screen& screen, const std::vector<ProblemInfo>& problems,
                         const std::vector<Attempt>& attempts);

}  // namespace umpire
