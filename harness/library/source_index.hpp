#pragma once

#include "library/source_kind.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// Told how many of a source's changed folders have been read. It may throw to stop the work.
using IndexProgress = std::function<void(size_t done, size_t total)>;

/// One of the library's folders, with the problems of one kind that are in it.
struct SourceIndex {
  fs::path root;
  const SourceKind* kind = nullptr;
  /// The folder has gone, and the entries are those that it last had.
  bool is_missing = false;
  /// Also of the folders that turned out to hold no problem.
  std::vector<LibraryEntry> entries;

  size_t problem_count() const;
};

/// Brings the index that is kept in `file` up to date, reading only the folders whose stamps have changed. The file
/// only saves time: one that is damaged or cannot be written is done without.
SourceIndex fresh_index(const fs::path& root, const SourceKind& kind, const fs::path& file,
                        const IndexProgress& progress);

}  // namespace umpire
