#pragma once

#include "judge/grader.hpp"

namespace umpire {

/// The slowest of a result's cases within `scope` (a glob; empty for all), in seconds. One that had
/// to be killed for time counts as endless.
double slowest_case_seconds(const Result& result, const std::string& scope);

/// The smallest time limit that leaves the package's margin above the reference solutions that must be in time.
double infer_time_limit(Grader& grader, const Problem& problem, const Request& request);

}  // namespace umpire
