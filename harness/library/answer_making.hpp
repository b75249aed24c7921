#pragma once

#include "library/package_trial.hpp"

namespace umpire {

/// Takes out of the plan an example that seems to be cut short, and that no accepted solution passes.
void drop_examples_that_are_cut_short(const PackageTrial& trial);

/// Has the first accepted solution that works answer the tests, and leaves out those that it does not. The solutions
/// before that one are taken out of the plan. Nothing if none works.
std::optional<Solution> answer_by_first_sound_model(const PackageTrial& trial, std::vector<MadeTest>& tests);

Message no_model_remark();

}  // namespace umpire
