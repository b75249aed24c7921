#pragma once

#include <CLI/CLI.hpp>

#include "execute/local_executor.hpp"
#include "problem/load.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// -j and --isolation.
struct MachineFlags {
  void declare(CLI::App& app);

  int jobs = 0;
  std::string isolation = "auto";
};

/// What a command runs its jobs on. Only commands hold one.
struct LocalMachine {
  /// Throws JudgeError if programs cannot be confined as the flags ask.
  explicit LocalMachine(const MachineFlags& flags);

  /// For the command's request. Throws UserError.
  std::unique_ptr<OpenProblem> open(Problem problem, const LimitOverrides& limits = {});

  Cache cache = Cache::for_user();
  LocalExecutor executor;
  ThreadPool pool;
};

/// It is stopped by Ctrl-C, speaks the console's language, and shows its events there.
Request command_request();

}  // namespace umpire
