#pragma once

#include "library/source_index.hpp"

namespace umpire {

/// The folders in which the user keeps problems. It is up to date as of when it was made, and writes into none of them.
/// Its const functions are safe to use from several threads.
class Library {
 public:
  /// Opens the one that is kept in `home`, and indexes whatever has changed. Throws UserError.
  Library(fs::path home, IndexProgress progress);
  /// Under XDG_DATA_HOME.
  static fs::path usual_home();

  /// Gives the root by which its indexes know it. Throws UserError if it has no problem.
  fs::path add(const fs::path& folder);
  /// Adds a backup for as long as this object lasts. Throws UserError if it is none.
  const SourceIndex& include_backup(const fs::path& folder);
  /// The folder need no longer be there. Throws UserError if it is not in the library.
  void remove(const fs::path& folder);

  const std::vector<SourceIndex>& sources() const { return sources_; }
  /// One for each name, in order, without those of missing sources.
  std::vector<LibraryEntry> problems() const;
  /// The name that SITE:NUMBER, or a number or an alias alone, stands for; empty if none. Throws UserError if several.
  std::string name_for(const std::string& typed) const;
  /// Reads the problem from every source that has it. Throws UserError if none has, or one that had it is missing.
  JoinedProblem join(const std::string& name) const;

 private:
  fs::path index_file(const fs::path& root, const SourceKind& kind) const;
  void save() const;

  fs::path home_;
  IndexProgress progress_;
  std::vector<SourceIndex> sources_;
};

/// What to tell of a source that is missing.
Message missing_source(const SourceIndex& source);

}  // namespace umpire
