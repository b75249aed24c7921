#include <unistd.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "judge/input_validation.hpp"
#include "practice/game.hpp"
#include "problem/load.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestTypedLine = 4096;

/// The next line that is not blank; nothing at the end of the input. Ctrl-C interrupts it.
std::optional<std::string> read_typed_line() {
  std::string line;
  for (char next = 0;;) {
    pollfd typed{STDIN_FILENO, POLLIN, 0};
    command_stop().wait_for_any({&typed}, -1);
    const bool has_ended = read(STDIN_FILENO, &next, 1) != 1;
    if ((has_ended || next == '\n') && !trim(line).empty()) return std::string(trim(line));
    if (has_ended) return {};
    if (next == '\n' && isatty(STDIN_FILENO) == 1) console().print("> ");
    if (line.size() < kLongestTypedLine) line += next;
  }
}

class PlayCommand {
 public:
  void declare(CLI::App& app) {
    declare_problem_argument(app, problem_name_);
    app.add_flag("--adaptive", adaptive_, "Play a judge that changes its secret as you ask");
    app.add_option("--input", input_, "Play this case")->excludes("--adaptive");
    declare_locale_flag(app, locale_);
    machine_flags_.declare(app);
  }

  ExitCode run() const {
    speak(locale_);
    Machine machine(machine_flags_);
    const auto open = machine.open(ProblemFinder(machine).load(problem_name_));
    const Test chosen = choose_game(open->runner, adaptive_);
    Game game(open->runner, input_.empty() ? chosen : own_test(open->runner, &open->model, "", input_).test);
    Game::Turn turn = game.open();
    introduce(open->problem, turn.reply);
    for (size_t replies = 0; !turn.ruling;) {
      console().print("> ");
      const std::optional<std::string> line = read_typed_line();
      if (isatty(STDIN_FILENO) != 1 || !line) console().print_line(line.value_or(""));
      if (!line || has({"q", "quit", "exit"}, *line)) {
        console().print_line(say("You left the game."));
        return kNotAccepted;
      }
      turn = game.play(*line);
      Screen screen = console().screen();
      if (!turn.refusal.empty()) screen.line({{say("Not counted: {}", turn.refusal), Tone::caution}}, 2);
      for (const std::string& reply : lines_of(turn.reply))
        screen.line({{reply, Tone::strong}, {fmt::format("({})", ++replies), Tone::faint}}, 2);
      console().print(screen);
    }
    return conclude(*turn.ruling, turn.metrics);
  }

 private:
  static void introduce(const Problem& problem, const std::string& opening) {
    const bool has_questions = !problem.task.callbacks().empty();
    Screen screen = console().screen();
    screen.line(problem.title(console().locale().id()), Tone::strong);
    screen.line(say("The rules:") + " umpire show " + problem.id);
    screen.line(has_questions ? say("Type a question by itself, your answer after `!`, or `quit`.")
                              : say("Type what a solution would print, or `quit`."));
    const Strings lines = lines_of(opening);
    for (size_t i = 0; i < lines.size(); ++i) {
      const bool is_argument = has_questions && i < problem.task.entry().parameters.size();
      screen.line({{(is_argument ? problem.task.entry().parameters[i].name + " = " : "") + lines[i], Tone::strong}}, 2);
    }
    console().print(screen);
  }

  static ExitCode conclude(const Ruling& ruling, const Metrics& metrics) {
    Row row = {verdict_cell(ruling.verdict), {ruling.verdict == Verdict::AC ? say("You won.") : ruling.message}};
    for (const auto& [name, value] : metrics)
      row.push_back({metric_name(name) + ": " + format_number(value), Tone::faint});
    Screen screen = console().screen();
    screen.line(row);
    console().print(screen);
    return exit_code_of(ruling.verdict);
  }

  std::string problem_name_;
  bool adaptive_ = false;
  std::string input_;
  std::string locale_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_play(CLI::App& app, Action& chosen) {
  add_command<PlayCommand>(app, chosen, "play", "Play an interactive problem by hand",
                           {"umpire play baseball", "umpire play baseball --adaptive --locale ko"});
}

}  // namespace umpire
