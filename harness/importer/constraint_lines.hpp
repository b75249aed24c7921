#pragma once

#include "importer/document.hpp"

namespace umpire {

/// The lines of a statement's constraints, and the sentences elsewhere that promise something of the input. The rest of
/// the story is added to `story`. `has_nodes` is whether a parameter is a list or a tree.
Strings constraint_lines(const Document& statement, bool has_nodes, std::string& story);

}  // namespace umpire
