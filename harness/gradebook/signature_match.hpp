#pragma once

#include "language/signature.hpp"
#include "language/source.hpp"

namespace umpire {

/// How much a source looks like a solution with this signature; 0 if it cannot be one.
int likeness(const Source& source, const Signature& signature);

}  // namespace umpire
