#pragma once

#include "cli/machine.hpp"
#include "importer/importer.hpp"

namespace umpire {

/// `declaration` may be empty.
Importer importer_on(Machine& machine, const Request& request, const std::string& declaration, bool makes_tests);

}  // namespace umpire
