#pragma once

#include "importer/clauses.hpp"

namespace umpire {

/// What a clause says of its subjects, as in "1 이상 9 이하인 자연수". There must be one at least.
std::optional<Reading> read_predicate(const Subjects& subjects, const std::string& text, Vocabulary& vocabulary);

}  // namespace umpire
