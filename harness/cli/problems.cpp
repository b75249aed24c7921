#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

struct ProblemsCommand {
  void declare(CLI::App& app) {
    declare_locale_flag(app, locale);
    app.add_option("--json", outputs.paths["json"], "Write the list to FILE, or to standard output for -")
        ->type_name("FILE");
  }

  ExitCode run() const {
    speak(locale);
    outputs.prepare({built_in_problems()});
    Report report = new_report("problems", Isolation::none);
    std::vector<Row> rows;
    for (const fs::path& folder : built_in_problems()) {
      const Problem problem = load_problem(folder.string());
      report.problems.push_back(info_of(problem, console().locale()));
      rows.push_back(
          {{problem.id, Tone::strong},
           {problem.title(console().locale().id())},
           {problem.is_interactive ? "interactive" : "batch"},
           number_cell(format_count(problem.cases.size())),
           {format_number(problem.limits.time_seconds) + " s, " + format_number(problem.limits.memory_mib) + " MiB"},
           {join(problem.aliases, ", ")}});
    }
    Screen screen = console().screen();
    screen.table(rows, {"problem", "title", "kind", "cases", "limits", "also known as"}, 0);
    console().print(screen);
    outputs.write(report);
    return kAllWell;
  }

  std::string locale;
  OutputFlags outputs;
};

}  // namespace

void add_problems(CLI::App& app, Action& chosen) {
  add_command<ProblemsCommand>(app, chosen, "problems", "List the built-in problems", {"umpire problems"});
}

}  // namespace umpire
