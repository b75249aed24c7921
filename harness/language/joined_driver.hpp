#pragma once

// Building a function in a language whose driver must share a file with it.

#include "language/compiler.hpp"

namespace umpire {

/// A template's result with the author's file inside. None of the author's macros reaches the text after that.
std::string joined_text(const Recipe& recipe, const std::string& template_name, const Task& task, Values values);

/// Compiles the source with a driver after it. The function is first called by its bare name, which is all that most
/// sources need; if that fails, the compiler is asked what the file defines. An obstacle is a success that has made
/// only facts.
Compiled compile_joined(Compiler& compiler, const ProgramSource& program, const Task& task, const Staged& staged,
                        const StopToken& stop);

}  // namespace umpire
