#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

struct ProblemsCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "List the packages under this folder instead")->type_name("");
    declare_locale_flag(app, locale);
    app.add_option("--json", outputs.paths["json"], "Write the list to FILE, or to standard output for -")
        ->type_name("FILE");
  }

  ExitCode run() const {
    speak(locale);
    const std::vector<fs::path> packages = folder.empty() ? built_in_problems() : packages_below(folder);
    if (packages.empty())
      throw UserError(say("there is no problem.yaml under this folder. Give the path of a package."));
    outputs.prepare({packages});
    Report report = new_report("problems", Isolation::none);
    std::vector<Row> rows;
    for (const fs::path& package : packages) {
      const Problem problem = load_problem(package.string(), Tests::may_be_incomplete, command_stop());
      ProblemInfo& info = report.problems.emplace_back(info_of(problem, console().locale()));
      info.level = problem.level;
      info.topic = problem.topic;
      rows.push_back(
          {{problem.id, Tone::strong},
           {problem.title(console().locale().id())},
           number_cell(problem.level > 0 ? std::to_string(problem.level) : ""),
           {folder.empty() ? Message(problem.topic, {}) : Message(problem.topic)},
           {problem.is_interactive ? say("interactive") : say("batch")},
           number_cell(format_count(problem.cases.size())),
           {format_number(problem.limits.time_seconds) + " s, " + format_number(problem.limits.memory_mib) + " MiB"},
           {join(problem.aliases, ", ")}});
    }
    Screen screen = console().screen();
    screen.table(rows,
                 {say("problem"), say("title"), say("level"), say("topic"), say("kind"), say("cases"), say("limits"),
                  say("also known as")},
                 0);
    console().print(screen);
    outputs.write(report);
    return kAllWell;
  }

  std::string folder;
  std::string locale;
  OutputFlags outputs;
};

}  // namespace

void add_problems(CLI::App& app, Action& chosen) {
  add_command<ProblemsCommand>(app, chosen, "problems", "List the built-in problems",
                               {"umpire problems", "umpire problems imported --locale ko"});
}

}  // namespace umpire
