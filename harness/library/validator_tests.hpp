#pragma once

#include "library/package_trial.hpp"
#include "sweep/backwards.hpp"

namespace umpire {

/// More tests, made by running the validator backwards: boundaries, small ones of other kinds than the generators make,
/// and the largest in several shapes. Each is one that the model answers with time to spare. It notes in the plan
/// whether the tests now reach the largest size, and whether the validator is loose.
std::vector<MadeTest> tests_from_validator(const PackageTrial& trial, BackwardsValidator validator,
                                           const Solution& model, const std::vector<MadeTest>& earlier);

}  // namespace umpire
