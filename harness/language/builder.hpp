#pragma once

#include "language/compiler.hpp"

namespace umpire {

/// How a build went, and what it made.
struct Build {
  BuildReport report;
  /// Nothing if the report has an error.
  std::optional<Program> program;
};

/// Builds programs, and caches what it made. Safe to use from several threads. A missing toolchain throws
/// MissingToolchain; it is never a failed Build.
class Builder {
 public:
  Builder(Isolation isolation, Cache& cache) : isolation_(isolation), cache_(cache) {}

  Compiler& compiler(const Recipe& recipe);
  /// From now on a report has the files that were compiled.
  void share_compiled_files() { shares_compiled_ = true; }
  Build build(const ProgramSource& program, const StopToken& stop);
  /// A function as the files of a program that reads and writes text, which any judge can build. Nothing if it does
  /// not build.
  std::optional<Files> standalone(const ProgramSource& program, const StopToken& stop);

 private:
  /// The source as it was compiled, and what the tools made of it.
  struct Product {
    BuildReport report;
    Staged staged;
    Files made;
  };

  Product produce(const ProgramSource& program, const StopToken& stop);
  Compiled compile_cached(const ProgramSource& program, Staged& staged, const std::string& key, BuildReport& report,
                          const StopToken& stop);
  Compiled compile_as_staged(const ProgramSource& program, const Staged& staged, const StopToken& stop);

  Isolation isolation_;
  Cache& cache_;
  bool shares_compiled_ = false;
  OncePerKey<std::unique_ptr<Compiler>> compilers_;
};

}  // namespace umpire
