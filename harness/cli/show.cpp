#include "cli/command.hpp"
#include "cli/console.hpp"
#include "language/templates.hpp"
#include "problem/load.hpp"
#include "problem/statement.hpp"
#include "report/markdown_text.hpp"

namespace umpire {
namespace {

struct ShowCommand {
  void declare(CLI::App& app) {
    declare_problem_argument(app, problem_name);
    declare_language_flag(app, language, "Print the starter code in this language instead");
    declare_locale_flag(app, locale);
  }

  ExitCode run() const {
    speak(locale);
    const Problem problem = load_problem(problem_name, Tests::may_be_incomplete, command_stop());
    if (!language.empty()) {
      console().print(starter_code(recipe_named(language), problem.task));
      return kAllWell;
    }
    Screen screen = console().screen();
    show_markdown(screen, console().locale()(statement_markdown(problem, console().locale().id())),
                  console().columns());
    console().print(screen);
    return kAllWell;
  }

  std::string problem_name;
  std::string language;
  std::string locale;
};

}  // namespace

void add_show(CLI::App& app, Action& chosen) {
  add_command<ShowCommand>(app, chosen, "show", "Print a problem's statement, or its starter code",
                           {"umpire show baseball --locale ko", "umpire show dart --language java > Solution.java"});
}

}  // namespace umpire
