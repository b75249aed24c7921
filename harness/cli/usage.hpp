#pragma once

// CLI11 speaks English, and speaks before any command has read its --locale.

#include <CLI/CLI.hpp>

#include "support/messages.hpp"

namespace umpire {

/// Gives every command --locale. If the arguments ask for a language, the console and the help then speak it.
void translate_help(CLI::App& app, int argc, char** argv);

/// Throws UserError rather than let a server's address, with any login in it, be taken for a file and shown.
void refuse_stray_address(int argc, char** argv);

Message usage_fault(const CLI::ParseError& error);

}  // namespace umpire
