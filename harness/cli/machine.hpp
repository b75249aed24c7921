#pragma once

#include <CLI/CLI.hpp>

#include "cli/nats_flags.hpp"
#include "execute/local_executor.hpp"
#include "problem/load.hpp"
#include "remote/remote_executor.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// -j and --isolation, and for some commands --nats.
struct MachineFlags {
  void declare(CLI::App& app);
  void declare_nats(CLI::App& app, const std::string& help = "Run the programs on the workers of this NATS server");

  int jobs = 0;
  std::string isolation = "auto";
  NatsFlags nats;
};

/// Whether a command has anything to offer where programs cannot be confined.
enum class Sandbox : uint8_t { needed, wanted };

/// It is stopped by Ctrl-C, speaks the console's language, and shows its events there.
Request command_request();

void tell_warning(const Message& warning);

/// What a command runs its jobs on: this machine, or with --nats the workers. Only commands hold one.
class Machine {
 public:
  /// If programs cannot be confined as the flags ask, this throws JudgeError, or each job does if the sandbox is only
  /// wanted. It also throws that if no worker answers.
  explicit Machine(const MachineFlags& flags, Sandbox sandbox = Sandbox::needed);

  Executor& executor();
  /// Only without --nats.
  LocalExecutor& local() { return *local_; }
  ToolchainTest toolchain_test();
  /// Of workers, the weakest.
  Isolation isolation() const;
  /// Throws UserError if a solution could see into it.
  void keep_hidden(const fs::path& folder);

  /// Keeps it from solutions' sight, and prepares it for grading. Throws UserError.
  Problem prepared(Problem problem, const LimitOverrides& limits = {});
  /// A `model` that is given replaces the problem's own. Throws UserError.
  std::unique_ptr<OpenProblem> open(Problem problem, const LimitOverrides& limits = {}, const fs::path& model = {},
                                    Request request = command_request());

  Cache cache = Cache::for_user();
  ThreadPool pool;

 private:
  std::unique_ptr<LocalExecutor> local_;
  std::unique_ptr<RemoteExecutor> remote_;
};

}  // namespace umpire
