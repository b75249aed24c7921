#include "cli/command.hpp"

#include <unistd.h>

#include "cli/console.hpp"
#include "gradebook/journal.hpp"
#include "report/formats.hpp"
#include "report/phrases.hpp"
#include "report/report_text.hpp"
#include "support/encoding.hpp"

namespace umpire {

ExitCode exit_code_of(Verdict verdict) {
  return verdict == Verdict::AC ? kAllWell : verdict == Verdict::JE ? kJudgeError : kNotAccepted;
}

CLI::Validator number_between(double least, double most) {
  const auto check = [=](const std::string& text) -> std::string {
    const std::optional<double> number = parse_number(text);
    return number && *number >= least && *number <= most
               ? ""
               : console().locale()(
                     say("`{}` is not a number from {} to {}", text, format_number(least), format_number(most)));
  };
  return {check, ""};
}

void OutputFlags::declare(CLI::App& app) {
  for (auto& [format, path] : paths)
    app.add_option("--" + format, path, "Write the report to FILE, or to standard output for -")->type_name("FILE");
}

void OutputFlags::prepare(const CommandInputs& inputs) const {
  Strings taken;
  for (const auto& [format, path] : paths) {
    if (path.empty()) continue;
    const auto is_it = [&, &own = path](const std::string& other) {
      return own == other || (!fs::is_character_file(own) && is_same_file(own, other));
    };
    if (std::any_of(taken.begin(), taken.end(), is_it))
      throw UserError(say("{}: two reports cannot both go there. Give --{} a file of its own.", path, format));
    taken.push_back(path);
    if (path == "-") {
      console().move_to_standard_error();
    } else {
      inputs.protect_from(path);
      require_writable(path);
    }
  }
}

void OutputFlags::prepare_others(const CommandInputs& inputs, const std::map<std::string, std::string>& others) const {
  std::map<std::string, std::string> taken = paths;
  for (const auto& [flag, path] : others) {
    if (path.empty()) continue;
    for (const auto& [other_flag, other] : taken) {
      if (!other.empty() && is_same_file(path, other))
        throw UserError(
            say("{}: --{} and --{} cannot both go there. Give each a file of its own.", path, flag, other_flag));
    }
    taken[flag] = path;
    inputs.protect_from(path);
    if (flag != "journal") require_writable(path);  // The journal checks for itself, and is appended to.
  }
}

void OutputFlags::write(const Report& report) const {
  for (const ReportFormat& format : report_formats()) {
    const std::string& path = paths.at(format.name);
    const auto produce = [&](const TextSink& sink) { format.write(report, console().locale(), sink); };
    if (path == "-") {
      produce([](std::string_view piece) { write_all(STDOUT_FILENO, piece); });
    } else if (!path.empty()) {
      write_file(path, produce);
    }
  }
}

void OutputFlags::publish(const Report& report) const {
  Screen screen = console().screen();
  show_report(screen, report);
  console().print(screen);
  write(report);
}

void SweepFlags::declare(CLI::App& app, bool may_combine) {
  CLI::Option* every = app.add_flag("--exhaustive", exhaustive, "Also try every input that the problem lists");
  CLI::Option* some = app.add_option("--sample", asked.sample, "Also try N inputs, chosen by the seed")
                          ->type_name("N")
                          ->check(number_between(1, 1e8));
  if (!may_combine) some->excludes(every);
  app.add_option("--seed", asked.seed, "The seed of the sample (default: 1)")
      ->type_name("S")
      ->check(number_between(0, 2e19));
  app.add_flag("--fresh", asked.fresh, "Run every swept input in a process of its own");
}

std::optional<SweepRequest> SweepFlags::request() const {
  if (asked.fresh && !exhaustive && asked.sample == 0)
    throw UserError(say("--fresh is a way to sweep. Add --exhaustive or --sample N."));
  return exhaustive || asked.sample > 0 ? std::optional(asked) : std::nullopt;
}

void declare_limit_flags(CLI::App& app, LimitOverrides& limits) {
  app.add_option("--time-limit", limits.time_seconds, "CPU time for each case, in place of the problem's")
      ->type_name("SECONDS")
      ->check(number_between(0.001, 86400));
  app.add_option("--memory-limit", limits.memory_mib, "Memory for each case, in place of the problem's")
      ->type_name("MIB")
      ->check(number_between(1, 1e6));
}

void declare_language_flag(CLI::App& app, std::string& language, const std::string& help) {
  // People also say python, c++, js and node.
  const auto to_id = [](std::string& word) -> std::string {
    Strings ids;
    for (const Recipe* recipe : languages()) {
      ids.push_back(recipe->id);
      const std::string wanted = ascii_lower(word);
      const auto is_its_package = [&](const auto& package) { return package.second == wanted; };
      if (!has({recipe->id, ascii_lower(recipe->name), recipe->tool}, wanted) &&
          std::ranges::none_of(recipe->packages, is_its_package) && !has(recipe->extensions, "." + wanted))
        continue;
      word = recipe->id;
      return "";
    }
    return console().locale()(say("`{}` is not a language. Use one of: {}", word, join(ids, ", ")));
  };
  app.add_option("--language", language, help)->type_name("ID")->transform(CLI::Validator(to_id, ""));
}

void declare_encoding_flag(CLI::App& command) {
  const auto choose = [](const std::string& name) {
    if (!choose_encoding(name))
      throw UserError(say("--encoding: `{}` is unknown. Give a name such as CP949, CP1252 or GBK.", name));
  };
  const std::vector<CLI::App*> below = command.get_subcommands({});
  for (CLI::App* one : below) declare_encoding_flag(*one);
  if (below.empty())
    command.add_option_function<std::string>("--encoding", choose, "The encoding of text that is not Unicode")
        ->type_name("NAME");
}

void declare_locale_flag(CLI::App& app, std::string& locale) {
  app.add_option("--locale", locale, "Speak Korean or English")->type_name("")->check(CLI::IsMember({"ko", "en"}));
}

void declare_problem_argument(CLI::App& app, std::string& problem) {
  app.add_option("PROBLEM", problem, "A built-in problem's name, a package's path, or SITE:NUMBER")
      ->type_name("")
      ->required();
}

void declare_problems_flag(CLI::App& app, Strings& problems) {
  app.add_option("--problems", problems, "Names or paths (default: the built-in defaults)")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
}

void declare_starter_flag(CLI::App& app, Strings& paths) {
  app.add_option("--starter", paths, "Code that everyone was given, which is no sign of copying")
      ->type_name("FILE")
      ->allow_extra_args(false);
}

std::string shell_path(const std::string& path) { return shell_quoted(path.starts_with('-') ? "./" + path : path); }

std::string flag_as_typed(const std::string& flag, const std::string& value) {
  return value.empty() ? "" : " " + flag + " " + shell_quoted(value);
}

std::string limits_as_typed(const LimitOverrides& limits) {
  return flag_as_typed("--time-limit", limits.time_seconds > 0 ? format_number(limits.time_seconds) : "") +
         flag_as_typed("--memory-limit", limits.memory_mib > 0 ? format_number(limits.memory_mib) : "");
}

void speak(const std::string& locale) {
  if (!locale.empty() || console().locale().id() == "en")
    console().speak(locale.empty() ? Locale::from_environment() : Locale(locale));
}

void add_inputs_of(const Problem& problem, const std::string& name, CommandInputs& inputs) {
  inputs.paths.insert(inputs.paths.end(), {problem.unpacked ? fs::path(name) : problem.folder, problem.reference_folder,
                                           problem.made_from});
}

std::string read_given_text(const std::string& file, size_t most) {
  if (file != "-") return read_text(file, most);
  if (isatty(STDIN_FILENO) == 1) console().tell("umpire", say("Paste the text, then press Enter and Ctrl-D."));
  std::string bytes;
  std::string piece(64 * kKiB, '\0');
  for (ssize_t size = 1; size > 0; bytes.append(piece, 0, static_cast<size_t>(std::max<ssize_t>(size, 0)))) {
    if (bytes.size() > most) throw UserError(say("{}: holds more than {} KiB. Make it smaller.", file, most / kKiB));
    pollfd typed{STDIN_FILENO, POLLIN, 0};
    command_stop().wait_for_any({&typed}, -1);
    size = read(STDIN_FILENO, piece.data(), piece.size());
  }
  const std::optional<std::string> text = decode_text(bytes);
  if (!text) require_known_encoding(file, bytes);
  if (!text) throw UserError(say("{} is not a text file", file));
  return *text;
}

Strings read_starters(const Strings& paths) {
  Strings texts;
  for (const fs::path path : paths) {
    for (const fs::path& file : is_folder(path) ? list_files(path) : std::vector{path}) {
      if (file == path || is_source_code(file)) texts.push_back(read_text(file));
    }
  }
  return texts;
}

fs::path journal_path(const std::string& given, const Cache& cache, const TempFolder& last_resort,
                      const fs::path& work) {
  if (!given.empty()) return fs::absolute(given);
  if (!cache.is_writable())
    tell_warning(cache.folder().string() +
                 " cannot be written, so this run cannot be resumed. Give a place with --journal.");
  return usual_journal_file(cache.is_writable() ? cache.folder() : last_resort.path(), work);
}

void tell_warnings(const Problem& problem) {
  for (const std::string& warning : problem.warnings) console().tell(say("warning"), warning);
}

}  // namespace umpire
