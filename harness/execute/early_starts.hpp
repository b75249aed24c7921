#pragma once

#include "execute/loaded_program.hpp"

namespace umpire {

/// Sends `call` to a driver that may have been started while the last case ran, and waits for its end. With
/// `starts_next` the one for the next case starts meanwhile. Such a driver runs nothing of the solution's before its
/// call.
Finished call_early_starter(LoadedProgram& program, const CasesJob& job, std::string_view call, bool starts_next,
                            const StopToken& stop);

}  // namespace umpire
