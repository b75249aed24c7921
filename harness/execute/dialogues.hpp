#pragma once

// Cases in which a validator talks with the solution, or with a person.

#include "execute/loaded_program.hpp"

namespace umpire {

/// One game, in a process of its own.
CaseOutcome run_dialogue_case(const JobPrograms& programs, const Job& job, const JobCase& test, const StopToken& stop);

/// Has one process of a function play game after game, until anything unusual happens.
Outcome run_dialogues_together(const JobPrograms& programs, const Job& job, const StopToken& stop);

/// Tells the validator all that a person has said so far. The output is all that it has replied. A validator that
/// waits for more is kept, so that a game which goes on is not played again.
CaseOutcome run_persons_dialogue(LoadedProgram& validator, const Job& job, const JobCase& test, const StopToken& stop);

}  // namespace umpire
