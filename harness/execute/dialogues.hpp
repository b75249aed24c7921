#pragma once

// Cases in which a validator talks with the solution, or with a person.

#include "execute/interpreter.hpp"
#include "execute/loaded_program.hpp"

namespace umpire {

/// The lengths of the result, for a driver that needs them; else empty.
std::string_view result_shape(const RunJob& job, const JobCase& test);
/// Completes an outcome that has its validator. `interpreter` is null if the solution is a program.
void record_game(std::string transcript, bool validator_ended_first, const Interpreter* interpreter,
                 CaseOutcome& outcome);

/// Each game in a process of its own.
Outcome run_dialogues_apart(const JobPrograms& programs, const CasesJob& job, const StopToken& stop);

/// Has one process of a function play game after game, until anything unusual happens.
Outcome run_dialogues_together(const JobPrograms& programs, const BatchJob& job, const StopToken& stop);

/// Tells the validator all that a person has said so far. The output is all that it has replied. A validator that
/// waits for more is kept, so that a game which goes on is not played again.
CaseOutcome run_persons_dialogue(LoadedProgram& validator, const ValidateJob& job, const StopToken& stop);

}  // namespace umpire
