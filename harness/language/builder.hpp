#pragma once

#include "language/program.hpp"
#include "language/staging.hpp"
#include "language/toolchain.hpp"
#include "support/cache.hpp"
#include "support/once.hpp"

namespace umpire {

/// Either a program, or why the source does not give one, in its author's terms.
struct Build {
  std::optional<Program> program;
  Message error;
};

constexpr RunLimits kDefaultCompileLimits = {30, 60, 2048 * kMiB};

/// Compiles sources in the sandbox, and caches what it made. Safe to use from several threads.
/// A missing toolchain throws MissingToolchain; it is never a failed Build.
class Builder {
 public:
  Builder(Isolation isolation, Cache& cache) : isolation_(isolation), cache_(cache) {}

  /// With a signature, the source is built as a function.
  Build build(const Source& source, const Signature* signature, const RunLimits& limits = kDefaultCompileLimits);

  const Toolchain& toolchain(const Recipe& recipe);
  /// The first line of what the tool says of itself.
  const std::string& version(const Recipe& recipe);

 private:
  struct Job;
  struct Compiled {
    /// Empty on failure.
    std::string bundle;
    std::string messages;
    Ending ending;
  };

  Compiled compile(const Toolchain& tools, const Job& job);
  Compiled compile_staged(const Toolchain& tools, const Staged& staged, bool with_runtime, const RunLimits& limits);
  const Files& prebuilt_runtime(const Toolchain& tools);
  int precompiled_header(const Toolchain& tools);

  Isolation isolation_;
  Cache& cache_;
  OncePerKey<Toolchain> toolchains_;
  OncePerKey<std::string> versions_;
  OncePerKey<Files> runtimes_;
  OncePerKey<Fd> headers_;
};

/// What to tell an author whose function cannot be called. `code` is a Complaint's.
Message explain_complaint(const Complaint& complaint, const Recipe& recipe, const Signature& signature);

}  // namespace umpire
