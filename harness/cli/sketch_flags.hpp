#pragma once

#include <CLI/CLI.hpp>

#include "problem/bare_problem.hpp"

namespace umpire {

/// --signature, --layout, --where and --tolerance.
struct SketchFlags {
  void declare(CLI::App& app);
  /// `typed` stands for a signature that does not give its types. Throws UserError.
  ProblemSketch sketch(const std::optional<Signature>& typed = {}) const;
  /// The same flags again, each after a space, as a shell would take them.
  std::string as_typed() const;

  std::string signature;
  Strings layout;
  Strings rules;
  double tolerance = 0;
};

}  // namespace umpire
