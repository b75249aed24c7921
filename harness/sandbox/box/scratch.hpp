#pragma once

// Moves files in and out of a box in small pieces, so that the box itself stays small.

#include <sys/types.h>

#include "support/descriptor.hpp"

namespace umpire::box {

/// Of regular files.
struct TreeSize {
  uint64_t files = 0;
  uint64_t bytes = 0;

  bool operator==(const TreeSize&) const = default;
};

void make_parents(int folder, const std::string& path);
/// Unpacks a bundle into a folder, and gives what was written.
TreeSize place_files(int folder, int bundle, mode_t mode);
/// A bundle of the regular files below a folder, or nothing if there are none.
Fd collect_files(int folder, uint64_t passkey);
/// Past any limit if the folder has too many entries or levels to count.
TreeSize size_below(int folder);
/// Stands in for a build script's chmod.
void make_all_executable(int folder, uint64_t passkey);

}  // namespace umpire::box
