#pragma once

#include "language/scanner.hpp"
#include "language/signature.hpp"

namespace umpire {

/// A source laid out for its compiler, joined with a driver if it is a function.
struct Staged {
  Files files;
  /// What the compiler is given.
  Strings sources;
  std::string main_file;
  /// The author's chief file: the main one, or the one that defines the function.
  std::string own_file;
  /// For languages that start a class rather than a file.
  std::string main_type;
  /// A lone file is compiled under a plain name. Messages get the author's name back.
  std::string staged_name;
  std::string author_name;
};

Staged stage_program(const Source& source);

/// With `standalone`, the driver's runtime is included, so that any judge can build the result as a program.
Staged stage_function(const Source& source, const Signature& signature, bool standalone);

}  // namespace umpire
