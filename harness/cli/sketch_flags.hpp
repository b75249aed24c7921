#pragma once

#include <CLI/CLI.hpp>

#include "problem/bare_problem.hpp"

namespace umpire {

/// The flags that describe a problem which has no package.
struct SketchFlags {
  void declare(CLI::App& app);
  /// `typed` stands for a signature that does not give its types. Throws UserError.
  ProblemSketch sketch(const Task& typed = {}) const;
  /// The same flags again, each after a space, as a shell would take them.
  std::string as_typed() const;

  std::string signature;
  std::string result;
  /// "outer", "all" or empty.
  std::string any_order;
  Strings layout;
  /// The path of a file with CREATE TABLE statements.
  std::string schema;
  Strings names;
  Strings rules;
  double tolerance = 0;
};

}  // namespace umpire
