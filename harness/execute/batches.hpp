#pragma once

// Cases in which the whole input comes first.

#include "execute/loaded_program.hpp"

namespace umpire {

/// Each case in a process of its own. The box is given the next while one runs, and so never waits for us.
Outcome run_batch_apart(const JobPrograms& programs, const CasesJob& job, const StopToken& stop);

/// Has one process of a function answer case after case, until it ends or takes long over one.
Outcome run_batch_together(const JobPrograms& programs, const BatchJob& job, const StopToken& stop);

}  // namespace umpire
