#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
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
    const std::optional<JoinedProblem> joined = find_unmade(problem_name);
    const Problem problem =
        joined ? outline_of(*joined) : load_problem(problem_name, Tests::may_be_incomplete, command_stop());
    if (!language.empty()) {
      console().print(starter_code(recipe_named(language), problem.task));
      return kAllWell;
    }
    Screen screen = console().screen();
    show_markdown(screen, console().locale()(statement_markdown(problem, console().locale().id())),
                  console().columns());
    if (joined) show_history(screen, *joined);
    console().print(screen);
    return kAllWell;
  }

  static void show_history(Screen& screen, const JoinedProblem& problem) {
    std::vector<Row> rows;
    for (const PastAttempt& attempt : problem.attempts) {
      const Tone tone = attempt.verdict == "AC" ? Tone::good : Tone::bad;
      if (problem.is_for_it(attempt))
        rows.push_back({{attempt.sent_at},
                        {attempt.result.empty() ? attempt.verdict : attempt.result, tone},
                        {attempt.language_name},
                        {attempt.source.string(), Tone::faint}});
    }
    if (rows.empty()) return;
    screen.gap();
    screen.line(say("Your submissions to the site"), Tone::strong);
    screen.table(rows);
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
