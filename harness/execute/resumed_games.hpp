#pragma once

#include "execute/loaded_program.hpp"

namespace umpire {

/// Plays each game from a paused copy of the function, until one needs a process of its own.
Outcome run_dialogues_resumed(const JobPrograms& programs, const BatchJob& job, const StopToken& stop);

}  // namespace umpire
