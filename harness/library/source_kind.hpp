#pragma once

// Each kind of folder that the library takes has a file in sources/, which defines one SourceKind. None writes there.

#include "library/entry.hpp"
#include "library/joined_problem.hpp"

namespace umpire {

/// One way in which a folder can hold many problems.
struct SourceKind {
  /// As the library's file and `library list` have it.
  const char* name;
  /// An entry for each folder that may hold a problem, with only `folder` and `stamp`. It opens as few files as it
  /// can, since it is called on every use of the library.
  std::vector<LibraryEntry> (*scan)(const fs::path& root);
  /// Fills in the rest of one. Throws UserError, perhaps after it has set the name.
  void (*describe)(const fs::path& root, LibraryEntry& entry);
  /// Adds what its files hold now. Throws UserError.
  void (*contribute)(const fs::path& root, const LibraryEntry& entry, JoinedProblem& problem);
};

extern const SourceKind kBackupSource;
extern const SourceKind kMaterialsSource;
extern const SourceKind kSolutionsSource;

/// A file's size and times; empty if it is not there.
std::string stamp_of(const std::string& file);

/// Oldest first, also where the problem's page cannot be read.
std::vector<PastAttempt> attempts_in_backup(const fs::path& root, const LibraryEntry& problem);

/// A folder of Materials, in a library or not. Throws UserError.
JoinedProblem joined_from_materials(const fs::path& folder);

/// Whether the folder is laid out as testcase-ac is, so that nothing else need be looked for in it.
bool is_materials_repository(const fs::path& root);

}  // namespace umpire
