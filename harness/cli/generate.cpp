#include "verify/generate.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "verify/strength.hpp"

namespace umpire {
namespace {

struct GenerateCommand {
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", names, "A package's path (default: the packages under this folder)")->type_name("");
    app.add_flag("--strength", kills_mutants, "Add tests that catch small mistakes which the others miss");
    machine_flags.declare(app);
  }

  ExitCode run() {
    for (const fs::path& folder : names.empty() ? packages_below(".") : std::vector<fs::path>{})
      names.push_back(folder.string());
    if (names.empty()) throw UserError(say("there is no problem.yaml under this folder. Give the path of a package."));
    Machine machine(machine_flags);
    for (const std::string& name : names) {
      const auto open = machine.open(load_problem(name, Tests::may_be_incomplete, command_stop()));
      tell_warnings(open->problem);
      if (kills_mutants) require_room_for_killers(open->problem);
      const Generated generated = regenerate_tests(open->runner, machine.pool, machine.cache);
      for (const Message& warning : generated.warnings) console().tell(say("warning"), warning);
      console().print_line(
          say("{}: {} cases, {} files changed", open->problem.id, generated.cases, generated.files_changed));
      if (kills_mutants) kill_mutants(machine, name);
    }
    return kAllWell;
  }

  static void kill_mutants(Machine& machine, const std::string& name) {
    const auto open = machine.open(load_problem(name, Tests::may_be_incomplete, command_stop()));
    const auto [strength, killers] = try_mutants(*open, machine.pool);
    const auto left = std::ranges::count(strength.survivors, std::string(), &Survivor::input);
    console().print_line(say("Tests added to {}: {}. Mutants that still pass: {} of {}.",
                             keep_killers(open->problem, killers).string(), killers.size(), left, strength.mutants));
  }

  Strings names;
  bool kills_mutants = false;
  MachineFlags machine_flags;
};

}  // namespace

void add_generate(CLI::App& app, Action& chosen) {
  add_command<GenerateCommand>(
      app, chosen, "generate",
      "Remake a package's tests from its rules or generators, and their answers from its model",
      {"umpire generate my-problem"});
}

}  // namespace umpire
