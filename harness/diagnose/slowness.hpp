#pragma once

#include "diagnose/examination.hpp"

namespace umpire {

/// For a run that used too much time, or printed too much: a loop that does not end, or how the time grows and where it
/// goes. `may_time_model` adds how the model's grows.
std::optional<Diagnosis> diagnose_slowness(Examination& examination, const FailedTest& failure, bool may_time_model);

/// Whether it is so small that no method could need a whole time limit for it, short of one that is exponential.
bool is_small_input(const std::string& input);

}  // namespace umpire
