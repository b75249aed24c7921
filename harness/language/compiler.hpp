#pragma once

#include "language/compile_server.hpp"
#include "language/staging.hpp"
#include "language/toolchain.hpp"
#include "support/cache.hpp"
#include "support/idle_pool.hpp"
#include "support/once.hpp"
#include "support/stop.hpp"

namespace umpire {

/// Where a recipe's helpers are, in a program's folder and from a working folder.
constexpr std::string_view kHelperFolder = ".umpire/";
constexpr std::string_view kHelperPath = "../program/.umpire";

/// What a run of a language's tools gave.
struct Compiled {
  Ending ending;
  std::string messages;
  /// What they left in the folder `.out`.
  Files made;
  /// The note of the dialect that was used.
  std::string note;

  bool succeeded() const { return ending.succeeded(); }
  /// The first line of the messages that reports an error.
  std::string_view first_error() const;
};

/// One language's tools on this machine, run in the sandbox. Safe to use from several threads. A fault of the machine
/// throws JudgeError, and is never a failed Compiled.
class Compiler {
 public:
  /// Throws MissingToolchain.
  Compiler(const Recipe& recipe, Isolation isolation, Cache& cache)
      : tools_(recipe), isolation_(isolation), cache_(cache) {}

  struct Invocation {
    /// With the placeholders of a recipe's commands.
    Strings command;
    RunLimits limits;
    /// Null for a program.
    const Task* task = nullptr;
    bool needs_driver = false;
  };

  const Recipe& recipe() const { return tools_.recipe(); }
  const Toolchain& tools() const { return tools_; }
  /// The first line of what the tool says of itself.
  const std::string& version(const StopToken& stop);
  /// Under kHelperFolder.
  const Files& helpers(const Helpers& wanted, const StopToken& stop);

  /// Tries each dialect in turn, or the one that the source names. If none works it gives the first failure, or the
  /// first that lies in the driver.
  Compiled compile(const Invocation& invocation, const Staged& staged, const StopToken& stop);

 private:
  struct Command;

  Confinement confinement() const;
  Strings environment() const;
  Compiled run(const Command& command, const StopToken& stop);
  /// Nothing unless the server compiled the source or found an error in it. Any other end is for `run` to judge.
  std::optional<Compiled> ask_server(const Command& start, const Strings& arguments, const StopToken& stop);
  /// Nothing if it fails.
  Files try_to_make(const Command& command, const StopToken& stop);
  void use_precompiled_header(const Staged& staged, Strings& flags, Command& command, const StopToken& stop);
  int precompiled_header(const std::string& text, const Strings& flags, const StopToken& stop);

  Toolchain tools_;
  Isolation isolation_;
  Cache& cache_;
  OncePerKey<std::string> version_;
  OncePerKey<Files> helpers_;
  OncePerKey<Fd> header_;
  IdlePool<CompileServer> servers_;
};

/// Replaces the word `placeholder` by a list of words.
Strings splice(const Strings& words, std::string_view placeholder, const Strings& list);

/// What to tell the author of a source that the tools refused.
Message explain_failure(const Recipe& recipe, const Compiled& compiled, const Renaming& renaming);

}  // namespace umpire
