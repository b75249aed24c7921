#include "cli/command.hpp"
#include "cli/console.hpp"
#include "judge/self_test.hpp"
#include "sandbox/isolation.hpp"
#include "sandbox/machine.hpp"

namespace umpire {
namespace {

Row finding_row(const std::string& subject, bool is_well, const Message& detail) {
  return {{subject},
          is_well ? Cell{say("ok"), Tone::good} : Cell{say("no"), Tone::bad},
          {replace_all(trim(console().locale()(detail)), "\n", " ")}};
}

/// Either way of confining is enough, so the lack of the first is no fault where the second works.
std::vector<Row> isolation_rows() {
  const auto row_of = [](Isolation isolation, const std::optional<std::string>& obstacle) {
    return finding_row(name_of(isolation), !obstacle, obstacle ? *obstacle + ". " + isolation_remedy(isolation) : "");
  };
  const auto for_namespaces = isolation_obstacle(Isolation::namespaces);
  const auto for_landlock = isolation_obstacle(Isolation::landlock);
  if (!for_namespaces || for_landlock)
    return {row_of(Isolation::namespaces, for_namespaces), row_of(Isolation::landlock, for_landlock)};
  Row missing = finding_row(name_of(Isolation::namespaces), false,
                            *for_namespaces + ". " + say("That is usual in a container, and on Ubuntu 24.04."));
  missing[1].tone = Tone::caution;
  return {missing, finding_row(name_of(Isolation::landlock), true,
                               say("umpire confines solutions with this instead. You need not change anything."))};
}

struct DoctorCommand {
  void declare(CLI::App& app) {
    machine_flags.declare(app);
    machine_flags.declare_nats(app, "List the workers of this NATS server instead");
  }

  ExitCode list_workers() const {
    const RemoteExecutor remote(machine_flags.nats.access(), {tell_warning, [](int) {}}, command_stop());
    const std::vector<WorkerInfo> cards = remote.registry().present();
    double best_pace = kUnbounded;
    for (const WorkerInfo& info : cards)
      best_pace = std::min(best_pace, info.is_compatible() ? info.pace_seconds : best_pace);
    for (const WorkerInfo& info : cards) {
      std::vector<Row> rows = {finding_row("umpire", info.is_compatible(), info.version)};
      for (const Recipe* language : info.is_compatible() ? languages() : std::vector<const Recipe*>{}) {
        if (info.toolchains.contains(language->id)) {
          rows.push_back(finding_row(language->id, true, info.toolchains.at(language->id)));
        } else if (!language->is_optional) {
          rows.push_back(finding_row(language->id, false, ""));
        }
      }
      const std::string speed = fmt::format("{:.2f}", best_pace / info.pace_seconds);
      show(info.is_compatible() ? say("{}: {} at a time, with {}, at {} of the best speed", info.name, info.slots,
                                      name_of(info.isolation), speed)
                                : info.name,
           rows);
    }
    remote.registry().require_a_worker();
    return kAllWell;
  }

  ExitCode run() const {
    if (machine_flags.nats.is_given()) return list_workers();
    std::vector<Row> rows;
    show(say("Isolation"), isolation_rows());

    for (const Message& limit : low_ceilings(Ceilings::inherited()))
      rows.push_back(finding_row("ulimit", false, limit + "."));
    if (rows.empty()) rows.push_back(finding_row("ulimit", true, ""));
    show(say("Inherited limits"), rows);

    Machine machine(machine_flags);
    std::vector<SelfTest> tests(languages().size());
    machine.pool.for_each(
        tests.size(), [&](size_t i) { tests[i] = self_test(machine.executor(), command_request(), *languages()[i]); });
    rows.clear();
    ExitCode code = kAllWell;
    for (size_t i = 0; i < tests.size(); ++i) {
      rows.push_back(finding_row(languages()[i]->id, tests[i].passed, tests[i].detail));
      if (tests[i].is_missing && languages()[i]->is_optional) {
        rows.back()[1] = {say("optional"), Tone::caution};
      } else if (!tests[i].passed) {
        code = kJudgeError;
      }
    }
    show(say("Languages, each tried with {}", name_of(machine.isolation())), rows);

    const bool can_cache = machine.cache.is_writable();
    show(say("Cache"),
         {finding_row(
             machine.cache.folder().string(), can_cache,
             can_cache ? "" : say("Builds will be repeated. Set XDG_CACHE_HOME to a folder that you can write to."))});
    return code;
  }

  static void show(const Message& heading, const std::vector<Row>& rows) {
    Screen screen = console().screen();
    screen.line(heading, Tone::strong);
    screen.table(rows);
    console().print(screen);
  }

  MachineFlags machine_flags;
};

}  // namespace

void add_doctor(CLI::App& app, Action& chosen) {
  add_command<DoctorCommand>(
      app, chosen, "doctor", "Check the sandbox and each language on this machine",
      {"umpire doctor", "umpire doctor --isolation landlock", "umpire doctor --nats nats://localhost"});
}

}  // namespace umpire
