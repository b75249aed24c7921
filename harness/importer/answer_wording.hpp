#pragma once

#include "importer/document.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// Whether a statement says that more than one answer will do, in English or Korean.
Answers answers_allowed_by(const Document& statement);

}  // namespace umpire
