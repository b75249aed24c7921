#include "remote/worker.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "judge/self_test.hpp"
#include "sandbox/machine.hpp"

namespace umpire {
namespace {

void log_line(const Message& text) { console().tell("umpire", text); }

/// Those that work in the sandbox.
std::map<std::string, std::string> toolchains_of(Builder& builder) {
  std::map<std::string, std::string> toolchains;
  for (const Recipe* recipe : all_recipes()) {
    try {
      toolchains[recipe->id] = builder.compiler(*recipe).version(command_stop());
    } catch (const JudgeError& error) {
      if (!recipe->is_optional || dynamic_cast<const MissingToolchain*>(&error) == nullptr)
        console().tell(say("note"), error.message());
    }
  }
  return toolchains;
}

class WorkerCommand {
 public:
  void declare(CLI::App& app) {
    nats_.declare(app, "The NATS server to take jobs from")->required();
    app.add_option("--name", name_, "What reports call this worker (default: the host's name)")->type_name("NAME");
    app.add_option("--lease", lease_seconds_, "After this long a silence, its jobs go to others (default: 15)")
        ->type_name("SECONDS")
        ->check(number_between(1, 3600));
    machine_flags_.declare(app);
  }

  ExitCode run() const {
    if (machine_flags_.isolation == "none")
      throw UserError(
          say("A worker runs other people's programs, so it needs the sandbox. Leave out --isolation none."));
    const ServerAccess access = nats_.access();
    Machine machine(machine_flags_);
    for (const std::string& file : {machine.cache.folder().string(), access.credentials_file, access.key_file}) {
      if (!file.empty()) machine.keep_hidden(fs::weakly_canonical(file));
    }
    Builder& builder = machine.local().builder();
    builder.share_compiled_files();
    WorkerInfo info = WorkerInfo::for_this_machine(name_);
    info.isolation = machine.isolation();
    info.slots = machine.pool.jobs();
    info.lease_seconds = lease_seconds_;
    info.toolchains = toolchains_of(builder);
    for (const Message& limit : low_ceilings(Ceilings::inherited())) tell_warning(limit + ".");
    const auto check = [&](const Recipe& language) {
      const SelfTest test =
          language.extensions.empty() ? SelfTest{true} : self_test(machine.executor(), {command_stop()}, language);
      if (!test.passed) throw JudgeError(say("{} no longer works on this machine: {}", language.name, test.detail));
    };
    Worker(access, std::move(info), machine.executor(), machine.cache, {log_line, check}).run(command_stop());
    return kAllWell;
  }

 private:
  NatsFlags nats_;
  std::string name_;
  double lease_seconds_ = kUsualLeaseSeconds;
  MachineFlags machine_flags_;
};

}  // namespace

void add_worker(CLI::App& app, Action& chosen) {
  add_command<WorkerCommand>(app, chosen, "worker", "Run other machines' jobs, from a NATS server",
                             {"umpire worker --nats nats://judge.example.org:4222",
                              "umpire worker --nats tls://judge.example.org --nats-ca ca.pem -j 4"});
}

}  // namespace umpire
