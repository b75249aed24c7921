#pragma once

#include "library/package_trial.hpp"

namespace umpire {

/// The inputs of the source's fixed tests and generators that are new and that the validator takes. It also tidies the
/// plan's examples, where the validator asks for that.
std::vector<MadeTest> make_inputs(const PackageTrial& trial);

}  // namespace umpire
