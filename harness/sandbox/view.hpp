#pragma once

#include <map>

#include "support/text.hpp"

namespace umpire {

/// What every confined program may read: the C library and its kin, and harmless devices.
const Strings& system_libraries();

/// Expands glob patterns into what a box must show: each real path (mapped to "") and each link
/// on the way to one (mapped to its target). Whatever lies inside a shown folder is left out.
std::map<std::string, std::string> resolve_view(const Strings& patterns);

}  // namespace umpire
