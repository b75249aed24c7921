#pragma once

#include <sys/types.h>

#include "support/files.hpp"

namespace umpire {

/// The user and group that confined programs run as when umpire is root.
constexpr uid_t kNobody = 65534;

/// Whether the user that confined programs run as can walk down to `path`.
bool reachable_when_confined(const fs::path& path);

/// A private folder, removed with this object. It is locked while in use, so a later umpire
/// can tell, and remove, the ones that `kill -9` left behind.
class TempFolder {
 public:
  /// `fast` prefers memory to disk, and a place that confined programs can reach.
  explicit TempFolder(bool fast = false);
  TempFolder(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Fd folder_;
};

/// A file on disk with no name, for data too large to keep in memory.
Fd spool_file();

}  // namespace umpire
