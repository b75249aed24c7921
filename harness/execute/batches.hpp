#pragma once

// Cases in which the whole input comes first.

#include "execute/loaded_program.hpp"

namespace umpire {

/// One case in a process of its own, or if the job has no program only its validators.
CaseOutcome run_batch_case(const JobPrograms& programs, const Job& job, const JobCase& test, const StopToken& stop);

/// Has one process of a function answer case after case, until it ends or takes long over one.
Outcome run_batch_together(const JobPrograms& programs, const Job& job, const StopToken& stop);

}  // namespace umpire
