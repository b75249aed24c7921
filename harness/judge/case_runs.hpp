#pragma once

#include "judge/scoring.hpp"
#include "judge/trial.hpp"

namespace umpire {

struct CaseRuns {
  std::vector<CaseResult> cases;
  Scorecard card;
};

/// Runs a solution on the problem's cases, in parallel. Progress is reported under `task`, unless that is empty.
CaseRuns run_cases(Judge& judge, const Solution& solution, const CaseLimits& limits, bool all_cases,
                   const std::string& task);

CaseResult case_result(const std::string& name, const Trial& trial);

}  // namespace umpire
