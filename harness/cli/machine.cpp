#include "cli/machine.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/bare_problem.hpp"
#include "sandbox/isolation.hpp"

namespace umpire {
namespace {

/// Nothing if the command is to go on without.
std::optional<Isolation> isolation_for(const MachineFlags& flags, Sandbox sandbox) {
  try {
    return choose_isolation(flags.isolation);
  } catch (const JudgeError&) {
    if (sandbox == Sandbox::needed) throw;
    console().tell(say("warning"),
                   say("programs cannot be confined on this machine, so no file is built. See `umpire doctor`."));
    return {};
  }
}

}  // namespace

void MachineFlags::declare(CLI::App& app) {
  app.add_option("-j,--jobs", jobs, "How many programs to run at once (default: one for each core)")
      ->type_name("N")
      ->check(number_between(1, 256));
  app.add_option("--isolation", isolation, "How to confine programs (default: auto)")
      ->type_name("MODE")
      ->check(CLI::IsMember({"auto", "namespaces", "landlock", "none"}));
}

LocalMachine::LocalMachine(const MachineFlags& flags, Sandbox sandbox)
    : executor(isolation_for(flags, sandbox), cache), pool(flags.jobs) {}

Problem LocalMachine::prepared(Problem problem, const LimitOverrides& limits) {
  for (const fs::path& folder : {problem.folder, problem.reference_folder}) {
    if (!folder.empty()) executor.keep_hidden(folder);
  }
  prepare_for_grading(problem, limits);
  return problem;
}

std::unique_ptr<OpenProblem> LocalMachine::open(Problem problem, const LimitOverrides& limits, const fs::path& model,
                                                Request request) {
  problem = prepared(std::move(problem), limits);
  if (!model.empty()) use_as_model(problem, model);
  return std::make_unique<OpenProblem>(std::move(problem), executor, pool, cache, std::move(request));
}

Request command_request() {
  return {command_stop(), console().locale().id(), [](const Event& event) { console().show(event); }};
}

}  // namespace umpire
