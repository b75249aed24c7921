#pragma once

// A learner's files as the page edits them. Another editor may be at work on them too, so every change names the
// version that it started from.

#include "language/recipe.hpp"
#include "support/errors.hpp"

namespace umpire {

constexpr size_t kLargestDraft = 256 * kKiB;

/// A solution file's text, and the version that a save must name to replace it.
struct Draft {
  std::string text;
  /// Of the bytes on disk; empty if there is no file.
  std::string version;
};

/// The file is not the one that a change started from.
struct EditConflict : UserError {
  using UserError::UserError;
};

std::string version_of(const fs::path& file);
/// Throws UserError.
Draft read_draft(const fs::path& file);
/// Returns the new version once the text is on disk. Throws EditConflict, and UserError.
std::string save_draft(const fs::path& file, const std::string& text, const std::string& base);

/// A case that the learner wrote. With no answer, the model gives one.
struct OwnCase {
  /// Of its input's file.
  std::string name;
  std::string input;
  std::optional<std::string> answer;
  /// Of both files.
  std::string version;
  /// Why it cannot be edited in the page.
  Message fault;
};

/// Changes whenever any of them does.
std::string version_of_cases(const fs::path& folder);
std::vector<OwnCase> read_own_cases(const fs::path& folder);
/// One with no name is added, unless it is there already. Throws EditConflict, and UserError.
void save_own_case(const fs::path& folder, const OwnCase& edited);
void remove_own_case(const fs::path& folder, const std::string& name, const std::string& version);

}  // namespace umpire
