#pragma once

// Building a function in a language whose driver is a library, which a small generated file hands the function to.

#include "language/compiler.hpp"

namespace umpire {

/// Tries each of the recipe's variants of that file. An obstacle is a success that has made only facts.
Compiled compile_beside(Compiler& compiler, const ProgramSource& program, const Task& task, const Staged& staged,
                        const StopToken& stop);

}  // namespace umpire
