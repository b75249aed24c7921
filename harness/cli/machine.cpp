#include "cli/machine.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/bare_problem.hpp"
#include "sandbox/isolation.hpp"

namespace umpire {
namespace {

/// Each takes a thread.
constexpr int kMostJobsInFlight = 1024;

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

void MachineFlags::declare_nats(CLI::App& app, const std::string& help) {
  nats.declare(app, help)->excludes("--isolation");
}

Machine::Machine(const MachineFlags& flags, Sandbox sandbox)
    : pool(flags.nats.is_given() ? std::max(flags.jobs, 1) : flags.jobs) {
  if (!flags.nats.is_given()) {
    local_ = std::make_unique<LocalExecutor>(isolation_for(flags, sandbox), cache);
    return;
  }
  const auto count_slots = [this, is_fixed = flags.jobs > 0](int slots) {
    if (!is_fixed) pool.grow_to(std::min(slots, kMostJobsInFlight));
  };
  remote_ = std::make_unique<RemoteExecutor>(flags.nats.access(), RemoteExecutor::Listener{tell_warning, count_slots},
                                             command_stop());
  remote_->registry().require_a_worker();
}

Executor& Machine::executor() { return remote_ ? static_cast<Executor&>(*remote_) : *local_; }

ToolchainTest Machine::toolchain_test() {
  return [this](const Recipe& language) { return executor().toolchain_stamp(language).has_value(); };
}

Isolation Machine::isolation() const { return local_ ? local_->isolation() : remote_->registry().weakest_isolation(); }

void Machine::keep_hidden(const fs::path& folder) {
  if (local_) local_->keep_hidden(folder);
}

Problem Machine::prepared(Problem problem, const LimitOverrides& limits) {
  for (const fs::path& folder : {problem.folder, problem.reference_folder}) {
    if (!folder.empty()) keep_hidden(folder);
  }
  problem.has_toolchain = toolchain_test();
  prepare_for_grading(problem, limits);
  return problem;
}

std::unique_ptr<OpenProblem> Machine::open(Problem problem, const LimitOverrides& limits, const fs::path& model,
                                           Request request) {
  problem = prepared(std::move(problem), limits);
  if (!model.empty()) use_as_model(problem, model);
  return std::make_unique<OpenProblem>(std::move(problem), executor(), pool, cache, std::move(request));
}

void tell_warning(const Message& warning) { console().tell(say("warning"), warning); }

Request command_request() {
  return {command_stop(), console().locale().id(), [](const Event& event) { console().show(event); }};
}

}  // namespace umpire
