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

/// Whether a command has anything to offer where programs cannot be confined.
enum class Sandbox : uint8_t { needed, wanted };

/// It is stopped by Ctrl-C, speaks the console's language, and shows its events there.
Request command_request();

/// What a command runs its jobs on. Only commands hold one.
struct LocalMachine {
  /// If programs cannot be confined as the flags ask, this throws JudgeError, or each job does if the sandbox is only
  /// wanted.
  explicit LocalMachine(const MachineFlags& flags, Sandbox sandbox = Sandbox::needed);

  /// Keeps it from solutions' sight, and prepares it for grading. Throws UserError.
  Problem prepared(Problem problem, const LimitOverrides& limits = {});
  /// A `model` that is given replaces the problem's own. Throws UserError.
  std::unique_ptr<OpenProblem> open(Problem problem, const LimitOverrides& limits = {}, const fs::path& model = {},
                                    Request request = command_request());

  Cache cache = Cache::for_user();
  LocalExecutor executor;
  ThreadPool pool;
};

}  // namespace umpire
