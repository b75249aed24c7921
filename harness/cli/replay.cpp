#include "replay/replay.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"

namespace umpire {
namespace {

struct ReplayCommand {
  void declare(CLI::App& app) {
    app.add_option("BACKUP", folder, "A boj-vault backup")->type_name("")->required();
    app.add_option("--only", choice.only, "Only the submissions to these problems")
        ->type_name("N,N")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--sample", choice.sample, "Only N submissions, chosen by the seed")
        ->type_name("N")
        ->check(number_between(1, 1e8));
    app.add_option("--seed", choice.seed, "The seed of the sample (default: 1)")
        ->type_name("S")
        ->check(number_between(0, 2e19));
    app.add_option("--journal", journal_file, "Keep finished results here (default: in the cache folder)")
        ->type_name("FILE");
    app.add_flag("--regrade", choice.regrade, "Grade everything again");
    declare_locale_flag(app, locale);
    outputs.declare(app);
    machine_flags.declare(app);
    machine_flags.declare_nats(app);
  }

  ExitCode run() const {
    speak(locale);
    Library library = open_library();
    const SourceIndex& backup = library.include_backup(folder);
    CommandInputs inputs;
    for (const SourceIndex& source : library.sources()) inputs.paths.push_back(source.root);
    outputs.prepare(inputs);
    outputs.prepare_others(inputs, {{"journal", journal_file}});
    check_sources(library);
    Machine machine(machine_flags);
    for (const SourceIndex& source : library.sources()) machine.keep_hidden(source.root);
    const TempFolder last_resort;
    Journal journal(journal_path(journal_file, machine.cache, last_resort, backup.root));
    const ProblemMaker maker = maker_on(machine, false);
    const ReplayMeans means{maker,
                            [&](Problem problem) { return machine.prepared(std::move(problem)); },
                            machine.executor(),
                            machine.pool,
                            machine.cache,
                            machine.isolation(),
                            command_request()};
    try {
      const Replayed replayed = replay_backup(library, backup, choice, means, journal);
      outputs.publish(replayed.report);
      console().print_line(
          say("{} submissions, {} of them from the journal.", replayed.report.result_count, replayed.from_journal),
          Tone::faint);
      ExitCode code = kAllWell;
      replayed.report.for_each_result(
          [&](const Result& result) { code = result.verdict == Verdict::JE ? kJudgeError : code; });
      return code;
    } catch (const Interrupted&) {
      console().tell(say("note"), say("What has been graded is kept. Run the same command to go on."));
      throw;
    }
  }

  /// Throws UserError if one has gone.
  static void check_sources(const Library& library) {
    for (const SourceIndex& source : library.sources()) {
      if (source.is_missing) throw UserError(missing_source(source));
    }
    if (std::ranges::none_of(library.sources(),
                             [](const SourceIndex& source) { return source.kind == &kMaterialsSource; }))
      tell_warning(
          say("The library does not have testcase-ac, so there are only examples to grade on. Add it with `umpire "
              "library add`."));
  }

  std::string folder;
  std::string journal_file;
  std::string locale;
  ReplayChoice choice;
  OutputFlags outputs;
  MachineFlags machine_flags;
};

}  // namespace

void add_replay(CLI::App& app, Action& chosen) {
  add_command<ReplayCommand>(
      app, chosen, "replay", "Grade a Baekjoon backup's submissions again, beside the site's verdicts",
      {"umpire replay my-boj-backup --html replay.html", "umpire replay my-boj-backup --only 1920,2748",
       "umpire replay my-boj-backup --sample 300 --seed 1"});
}

}  // namespace umpire
