#pragma once

#include "language/recipe.hpp"
#include "support/errors.hpp"

namespace umpire {

/// The machine lacks a language's tools. The message names the package to install.
struct MissingToolchain : JudgeError {
  using JudgeError::JudgeError;
};

/// A recipe's tools, as found on this machine.
class Toolchain {
 public:
  /// Throws MissingToolchain.
  explicit Toolchain(const Recipe& recipe);

  const Recipe& recipe() const { return *recipe_; }
  /// Changes whenever the tools do.
  const std::string& stamp() const { return stamp_; }
  /// Fills in `{tool}` and `{prefix}`, the folder above the tool's bin/.
  Strings expand(const Strings& words) const;

 private:
  const Recipe* recipe_;
  fs::path tool_;
  std::string stamp_;
};

/// Nothing if the language's tools are missing.
std::optional<std::string> toolchain_stamp(const Recipe& recipe);

}  // namespace umpire
