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
  /// As in Source and ProgramSource.
  Probe probe = Probe::none;
  std::string standard;
  bool is_tool = false;
};

/// For a task that is callable, it adds any node type that the source uses and does not define.
Staged stage(const Source& source, const Task& task);

/// A source in a language of C's family, with its comments and its quoted texts taken out.
std::string bare_code(const std::string& source);

/// Makes the edit of the first repair that the compiler's messages call for, and gives its note. Nothing if none does.
/// `task` is null for a program.
std::optional<Message> apply_repair(const Recipe& recipe, const std::vector<Repair>& repairs, const Task* task,
                                    const std::string& messages, Staged& staged);

/// Whether one of the driver's repairs answers these messages, so that the builder should make it and try again.
bool has_repair(const Recipe& recipe, const Task& task, const std::string& messages, Staged staged);

}  // namespace umpire
