#pragma once

#include "language/recipe.hpp"
#include "support/bundle.hpp"
#include "support/errors.hpp"

namespace umpire {

constexpr size_t kLargestExecutable = 256 * kMiB;

/// A program as its author left it: one file or a folder, decoded to UTF-8 with LF line ends.
struct Source {
  const Recipe* recipe = nullptr;
  Files files;
  /// The file or class to start from, where a package says so.
  std::string entry_point;
  /// Why it cannot be built at all: empty, oversized or not text.
  Message fault;
  /// The one dialect to build it in, such as "c++17"; empty to try each.
  std::string standard;

  /// Of its text and language, whatever the standard.
  std::string digest() const;
  /// All the text, for people to read; empty for a binary.
  std::string listing() const;
};

/// Whether a language can be built where the source will be. If empty, this machine's tools decide.
using ToolchainTest = std::function<bool(const Recipe&)>;

/// How to tell a source's language, and how large it may be.
struct SourceRules {
  /// Empty to go by the file names.
  std::string language;
  size_t most_bytes = 16 * kMiB;
  /// A package's own programs may be a folder with `build` and `run` scripts.
  bool may_be_scripted = false;
  /// A first line that names a runtime is followed only if that is there.
  ToolchainTest has_toolchain;
};

/// The source is in a language that we do not run. The message says which.
struct UnsupportedLanguage : UserError {
  UnsupportedLanguage(Message message, std::string name)
      : UserError(std::move(message)), language_(std::make_shared<const std::string>(std::move(name))) {}
  /// Empty if nothing tells.
  const std::string& language() const { return *language_; }

 private:
  std::shared_ptr<const std::string> language_;
};

/// What an editor or a build tool keeps beside the sources holds files that look like sources too.
bool is_tools_folder(const fs::path& folder);

/// Throws UserError if it cannot be read, and UnsupportedLanguage.
Source load_source(const fs::path& path, const SourceRules& rules);

/// The line that stands above each file, where a listing has several.
std::string listing_heading(const std::string& file_name);
/// The texts between those lines.
std::vector<std::string_view> files_in_listing(std::string_view listing);

}  // namespace umpire
