#pragma once

// What must hold of a value that came from another machine. Each throws std::invalid_argument.

#include "execute/job.hpp"

namespace umpire {

void require_sound(const Files& files);
void require_sound(const RunLimits& limits);
void require_sound(const Type& type);
void require_sound(const Parameter& parameter);
void require_sound(const Signature& signature);
void require_sound(const FunctionTask& task);
void require_sound(const ProgramSource& program);
void require_sound(const Validation& validation);
void require_sound(const CasesJob& job);
void require_sound(const BatchJob& job);
void require_sound(const Job& job);

/// Whether an outcome has the shape that the job calls for.
bool answers(const Outcome& outcome, const Job& job);

}  // namespace umpire
