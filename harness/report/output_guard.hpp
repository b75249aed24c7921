#pragma once

#include "support/files.hpp"

namespace umpire {

/// What a command reads, and so must not write over.
struct CommandInputs {
  /// Files, and folders with all that is in them. One that does not exist is passed over.
  std::vector<fs::path> paths;

  /// Throws UserError if writing to `output` would destroy one of them, or anyone's source code. An earlier report that
  /// lies in one of the folders may be replaced.
  void protect_from(const fs::path& output) const;
};

/// Whether two paths lead to one file, which need not exist yet.
bool is_same_file(const fs::path& one, const fs::path& other);

}  // namespace umpire
