#pragma once

#include "importer/clauses.hpp"

namespace umpire {

/// A sentence about the input as a whole, which has no one subject: that a graph is a tree, that two values are not
/// both 1, that a maze has one start, that one array's items are another's.
std::optional<Reading> read_promise(const std::string& sentence, Vocabulary& vocabulary);

}  // namespace umpire
