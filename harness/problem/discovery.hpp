#pragma once

// Which folders are packages, and which were meant to be.

#include "support/files.hpp"

namespace umpire {

bool is_package(const fs::path& folder);
/// Whether it is a package whose tests have yet to be made from its Materials.
bool is_unmade_package(const fs::path& folder);
/// Whether it is no package, and has tests of its own.
bool is_folder_of_tests(const fs::path& folder);

/// For a folder that has a package's parts and is none, the cause and the remedy; else empty.
std::string why_not_a_package(const fs::path& folder);

/// What looks like a problem, and would be passed over.
struct Lookalike {
  fs::path path;
  std::string cause;
};

/// What a search for packages found below a folder.
struct Discovery {
  std::vector<fs::path> packages;
  std::vector<Lookalike> lookalikes;
  /// The outermost folders with tests, of those that are neither.
  std::vector<fs::path> bare_folders;
};

/// At or below a folder.
Discovery discover_packages(const fs::path& folder);
inline std::vector<fs::path> packages_below(const fs::path& folder) { return discover_packages(folder).packages; }

}  // namespace umpire
