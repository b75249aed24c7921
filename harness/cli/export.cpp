#include "verify/export.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "problem/load.hpp"

namespace umpire {
namespace {

struct ExportCommand {
  void declare(CLI::App& app) {
    declare_problem_argument(app, problem_name);
    app.add_option("DIR", folder, "A new or empty folder")->type_name("")->required();
    app.add_option("--format", format, "The version to write (default: the package's own)")
        ->type_name("")
        ->check(CLI::IsMember({"2025-09", "legacy"}));
    machine_flags.declare(app);
  }

  ExitCode run() const {
    Problem problem = ProblemFinder(machine_flags).load(problem_name);
    if (format == "2025-09" && problem.format.is_legacy())
      throw UserError(say("{}: a legacy package cannot be upgraded. Leave out --format.", problem_name));
    Machine machine(machine_flags);
    const auto open = machine.open(std::move(problem));
    tell_warnings(open->problem);
    const auto standalone = [&](const ProgramSource& program) {
      return machine.local().builder().standalone(program, command_stop());
    };
    for (const std::string& warning : export_package(open->problem, open->grader, standalone, folder,
                                                     format == "legacy", doubted_tests(*open, machine.pool)))
      console().tell(say("warning"), warning);
    console().print_line(say("Exported {} to {}", open->problem.id, folder));
    return kAllWell;
  }

  std::string problem_name;
  std::string folder;
  std::string format;
  MachineFlags machine_flags;
};

}  // namespace

void add_export(CLI::App& app, Action& chosen) {
  add_command<ExportCommand>(app, chosen, "export", "Write a standard package that other judges can load",
                             {"umpire export dart out/dart", "umpire export baseball out/baseball --format legacy"});
}

}  // namespace umpire
