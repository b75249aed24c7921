#pragma once

// Folders that a confined program could write to. Nothing here follows a link.

#include <string>
#include <vector>

#include "support/descriptor.hpp"

namespace umpire {

/// Opens a subfolder; the result is empty if `name` is anything else.
Fd open_folder(int parent, const char* name);
/// The names in a folder, at most about `most` of them.
std::vector<std::string> names_in(int folder, size_t most = SIZE_MAX);
/// Empties a folder, however deep. False if something would not go.
bool remove_contents(int folder);

}  // namespace umpire
