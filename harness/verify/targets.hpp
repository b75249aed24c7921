#pragma once

// Which problems `verify` is to check.

#include "problem/discovery.hpp"
#include "support/text.hpp"

namespace umpire {

/// A package to verify, and what the report calls it.
struct Target {
  /// A name or a path.
  std::string problem;
  /// Set if another's folder has the same name.
  std::string id;
};

/// The packages that a command line names, and the folders there that only look like one.
struct Targets {
  std::vector<Target> problems;
  /// What was surely meant to be a package.
  std::vector<Lookalike> lookalikes;
  /// Tests that belong to no package.
  std::vector<fs::path> bare_folders;
  /// Nothing was named or found, so the built-in defaults stand in.
  bool are_defaults = false;
  /// They are all that there is under the current folder.
  bool are_all = false;
};

/// A folder of packages stands for them all, and no name for the current folder. Throws UserError if all that is found
/// there is what cannot be checked; if `is_strict`, any source counts as that.
Targets find_targets(const Strings& names, bool is_strict);

}  // namespace umpire
