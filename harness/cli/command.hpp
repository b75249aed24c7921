#pragma once

// What the commands share: how one is added, the exit codes, and the flags that recur.

#include <CLI/CLI.hpp>

#include "cli/machine.hpp"
#include "cli/signals.hpp"
#include "report/output_guard.hpp"
#include "report/report.hpp"

namespace umpire {

enum ExitCode : uint8_t { kAllWell = 0, kNotAccepted = 1, kBadInput = 2, kJudgeError = 3 };

ExitCode exit_code_of(Verdict verdict);

/// The command that the arguments chose.
using Action = std::function<ExitCode()>;

/// Adds a `Command`, which has `void declare(CLI::App&)` for its flags and `ExitCode run()`.
template <class Command>
void add_command(CLI::App& parent, Action& chosen, const std::string& name, const std::string& summary,
                 const Strings& examples) {
  auto command = std::make_shared<Command>();
  CLI::App& app = *parent.add_subcommand(name, summary);
  app.footer("Examples:\n  " + join(examples, "\n  "));
  command->declare(app);
  app.callback([command, &chosen] { chosen = [command] { return command->run(); }; });
}

void add_grade(CLI::App& app, Action& chosen);
void add_stress(CLI::App& app, Action& chosen);
void add_verify(CLI::App& app, Action& chosen);
void add_gradebook(CLI::App& app, Action& chosen);
void add_library(CLI::App& app, Action& chosen);
void add_replay(CLI::App& app, Action& chosen);
void add_similar(CLI::App& app, Action& chosen);
void add_practice(CLI::App& app, Action& chosen);
void add_serve(CLI::App& app, Action& chosen);
void add_host(CLI::App& app, Action& chosen);
void add_worker(CLI::App& app, Action& chosen);
void add_problems(CLI::App& app, Action& chosen);
void add_show(CLI::App& app, Action& chosen);
void add_play(CLI::App& app, Action& chosen);
void add_new(CLI::App& app, Action& chosen);
void add_import(CLI::App& app, Action& chosen);
void add_generate(CLI::App& app, Action& chosen);
void add_dispute(CLI::App& app, Action& chosen);
void add_export(CLI::App& app, Action& chosen);
void add_report(CLI::App& app, Action& chosen);
void add_doctor(CLI::App& app, Action& chosen);

/// --json, --html, --csv and --junit.
struct OutputFlags {
  void declare(CLI::App& app);
  /// Refuses, before any work, a path that cannot be written or that would destroy one of the command's inputs.
  void prepare(const CommandInputs& inputs) const;
  /// The same for the command's other outputs, by their flags. An empty path is passed over.
  void prepare_others(const CommandInputs& inputs, const std::map<std::string, std::string>& others) const;
  void write(const Report& report) const;
  /// Shows the report in the terminal, then writes it.
  void publish(const Report& report) const;

  std::map<std::string, std::string> paths = {{"json", ""}, {"html", ""}, {"csv", ""}, {"junit", ""}};
};

/// --exhaustive, --sample, --seed and --fresh.
struct SweepFlags {
  /// Unless `may_combine`, --exhaustive and --sample exclude each other.
  void declare(CLI::App& app, bool may_combine = false);
  std::optional<SweepRequest> request() const;

  bool exhaustive = false;
  SweepRequest asked;
};

void declare_limit_flags(CLI::App& app, LimitOverrides& limits);
void declare_language_flag(CLI::App& app, std::string& language, const std::string& help);
/// For the command, or for each one below it.
void declare_encoding_flag(CLI::App& command);
void declare_locale_flag(CLI::App& app, std::string& locale);
void declare_problem_argument(CLI::App& app, std::string& problem);
void declare_problems_flag(CLI::App& app, Strings& problems);
void declare_starter_flag(CLI::App& app, Strings& paths);
/// Refuses nan, which passes CLI11's own range check.
CLI::Validator number_between(double least, double most);

// For a command that can be pasted. A flag comes after a space, and is left out if its value is empty.
std::string shell_path(const std::string& path);
std::string flag_as_typed(const std::string& flag, const std::string& value);
std::string limits_as_typed(const LimitOverrides& limits);

/// Speaks `locale`, or if that is empty the environment's language, unless an earlier --locale chose Korean.
void speak(const std::string& locale);

/// Its package, or the archive that it came from, and its reference solutions.
void add_inputs_of(const Problem& problem, const std::string& name, CommandInputs& inputs);

/// The text of a file, or for - of standard input. Throws UserError.
std::string read_given_text(const std::string& file, size_t most);

/// The texts of files, and of the sources in folders. Throws UserError.
Strings read_starters(const Strings& paths);

/// The one that was `given`, or else the usual one for `work`. Without a cache it is in `last_resort`, with a warning.
fs::path journal_path(const std::string& given, const Cache& cache, const TempFolder& last_resort,
                      const fs::path& work);

void tell_warnings(const Problem& problem);

}  // namespace umpire
