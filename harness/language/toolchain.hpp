#pragma once

#include "language/recipe.hpp"
#include "support/errors.hpp"

namespace umpire {

/// The machine lacks a language's tools, or they are too old. The message says how to install them.
struct MissingToolchain : JudgeError {
  MissingToolchain(Message message, const Recipe& lacking) : JudgeError(std::move(message)), recipe(&lacking) {}

  const Recipe* recipe;
};

/// A recipe's tools, as found on this machine.
class Toolchain {
 public:
  /// Throws MissingToolchain.
  explicit Toolchain(const Recipe& recipe);

  const Recipe& recipe() const { return *recipe_; }
  /// Changes whenever the tools do.
  const std::string& stamp() const { return stamp_; }
  /// Fills in `{tool}` and `{prefix}`, the folder above the tool's bin/; and `{base_tool}` and `{base_prefix}`, those
  /// of the language that it builds on.
  Strings expand(const Strings& words) const;
  Strings readable_to_compile() const;
  Strings readable_to_run(Probe probe = Probe::none) const;
  /// Throws MissingToolchain if what the tool says of itself is older than the recipe allows.
  void refuse_if_old(const std::string& version_line) const;

 private:
  Strings conda_parts(const Strings& parts) const;

  const Recipe* recipe_;
  fs::path tool_;
  std::shared_ptr<const Toolchain> base_;
  std::string stamp_;
};

/// Nothing if the language's tools are missing.
std::optional<std::string> toolchain_stamp(const Recipe& recipe);

/// The first number with dots in a text, or else the first number: {3, 11, 2}.
std::vector<double> version_in(const std::string& text);

}  // namespace umpire
