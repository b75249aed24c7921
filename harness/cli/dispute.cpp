#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "problem/disputes.hpp"
#include "problem/load.hpp"

namespace umpire {
namespace {

struct DisputeCommand {
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", package, "A package's path")->type_name("")->required();
    app.add_option("CASE", cases, "A hidden case, as a report names it")->type_name("")->required();
  }

  ExitCode run() const {
    const Problem problem = load_problem(package, Tests::may_be_incomplete, command_stop());
    for (const fs::path& file : dispute_cases(problem, cases))
      console().print_line(say("It is no longer a test, and is kept as {}.", file.string()));
    return kAllWell;
  }

  std::string package;
  Strings cases;
};

}  // namespace

void add_dispute(CLI::App& app, Action& chosen) {
  add_command<DisputeCommand>(app, chosen, "dispute", "Take a test whose answer is in doubt out of a package",
                              {"umpire dispute my-problem secret/3-random/07"});
}

}  // namespace umpire
