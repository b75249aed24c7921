#pragma once

#include "cli/command.hpp"
#include "diagnose/diagnose.hpp"

namespace umpire {

/// Has `show` print the grades, and only then looks for each one's cause and prints that, since it takes seconds. A
/// compile error is explained first: that takes no time, and folds the compiler's text.
void show_then_explain(OpenProblem& open, std::vector<Graded>& grades, Reader reader,
                       const std::function<void()>& show);

/// The same for a report of those grades, whose files are written last.
void publish_explained(const OutputFlags& outputs, Report report, OpenProblem& open, std::vector<Graded>& grades);

std::vector<Result> results_of(const std::vector<Graded>& grades);

}  // namespace umpire
