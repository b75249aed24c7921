#pragma once

#include "support/files.hpp"

namespace umpire {

std::string_view umpire_version();

/// A file or folder shipped with umpire, found from the running program in a build or an installation.
fs::path resource(std::string_view name);
/// The sandbox's helper program.
fs::path box_program();

}  // namespace umpire
