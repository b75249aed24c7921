#pragma once

#include "judge/judge.hpp"

namespace umpire {

struct SweepRequest {
  /// 0 for every input.
  size_t sample = 0;
  uint64_t seed = 1;
  bool fresh = false;
  /// If the sweep would take longer, a sample of about this length is swept instead. 0 for no bound.
  double budget_seconds = 0;
};

/// Throws UserError unless the package has what the request needs.
void require_sweepable(const Judge& judge, const SweepRequest& request);

/// On Ctrl-C it returns what was covered.
Sweep run_sweep(Judge& judge, const Solution& solution, const SweepRequest& request);

}  // namespace umpire
