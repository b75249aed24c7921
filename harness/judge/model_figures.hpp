#pragma once

// The model solution's metrics, to show beside a submission's. They are cached by digest.

#include "judge/judge.hpp"

namespace umpire {

/// Nothing if the package has no model that can be run.
std::optional<ReferenceResult> model_on_tests(Judge& judge, const Result& result);

/// On the same inputs as `sweep`. Empty if there is no model, or on Ctrl-C.
Histograms model_on_sweep(Judge& judge, const Result& result, const Sweep& sweep);

}  // namespace umpire
