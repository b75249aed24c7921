#pragma once

#include "execute/loaded_program.hpp"

namespace umpire {

/// For a dialogue.
Launch validator_launch(const LoadedProgram& validator, const Validation& validation, const JobCase& test,
                        const Files& feedback);

/// Adds a validator that has ended to the outcome.
void record_validator(const LoadedProgram& validator, const Validation& validation, const Box& box, std::string said,
                      CaseOutcome& outcome);

/// Runs the job's validators on `outcome.output`.
void run_validators(const JobPrograms& programs, const Validation& validation, const JobCase& test,
                    CaseOutcome& outcome, const StopToken& stop);

/// After a dialogue that a testlib interactor accepted, runs the checker on what it wrote.
void check_dialogue(const JobPrograms& programs, const Validation& validation, const JobCase& test,
                    CaseOutcome& outcome, const StopToken& stop);

}  // namespace umpire
