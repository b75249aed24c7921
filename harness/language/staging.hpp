#pragma once

#include "language/program.hpp"

namespace umpire {

/// A source laid out for its compiler. No name in it starts with a dot, and every name of ours does.
struct Staged {
  Files files;
  /// What the compiler is given.
  Strings sources;
  /// The file or class to start from, where its name or the package says; else empty.
  std::string main;
  Renaming renaming;
  bool is_sanitized = false;
};

Staged stage(const Source& source);

/// Makes the edit of the first repair that the compiler's messages call for, and gives its note. Nothing if none does.
/// `signature` is null for a program.
std::optional<Message> apply_repair(const Recipe& recipe, const std::vector<Repair>& repairs,
                                    const Signature* signature, const std::string& messages, Staged& staged);

}  // namespace umpire
