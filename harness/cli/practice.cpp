#include "practice/practice.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/daily.hpp"
#include "cli/explaining.hpp"
#include "cli/problem_finder.hpp"
#include "practice/draw.hpp"
#include "practice/folder_watch.hpp"
#include "practice/workspace.hpp"
#include "problem/load.hpp"
#include "report/phrases.hpp"
#include "report/report_text.hpp"
#include "report/result_text.hpp"
#include "support/messages.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr size_t kDrawnByTag = 3;

void show_clock(Screen& screen, const Session& session) {
  if (!session.is_timed()) return;
  if (session.ended_at) return screen.line(say("The session is finished; new attempts do not count."), Tone::caution);
  if (session.seconds_left() <= 0)
    return screen.line(say("Time is up; new attempts do not count. Run `umpire practice finish` for the review."),
                       Tone::caution);
  screen.line(say("Time left: {}", clock_text(std::ceil(session.seconds_left()))), Tone::strong);
}

struct StartCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "Where to work")->type_name("")->required();
    declare_problems_flag(app, names);
    CLI::Option* level = app.add_option("--level", levels, "Draw a problem of each of these levels, as in 1,2,2,3")
                             ->type_name("A,B")
                             ->delimiter(',')
                             ->allow_extra_args(false)
                             ->check(number_between(1, 100))
                             ->excludes("--problems");
    app.add_option("--from", pool, "Draw from the packages under this folder (default: the built-in ones)")
        ->type_name("DIR")
        ->needs(level);
    app.add_option("--tag", tag, "Draw from your problems with this tag: three, or as --level says")
        ->type_name("T")
        ->excludes("--problems")
        ->excludes("--from");
    app.add_option("--seed", seed, "Make the same draw again")
        ->type_name("S")
        ->check(number_between(0, 2e19))
        ->excludes("--problems");
    app.add_option("--minutes", session.minutes, "How long the test lasts (default: 90)")
        ->type_name("M")
        ->check(number_between(0.0001, 1e6));
    declare_language_flag(app, session.language, "The language of the starter code (default: python3)");
    declare_locale_flag(app, session.locale);
  }

  ExitCode run() {
    if (session.locale.empty() && console().locale().id() != "en")
      session.locale = console().locale().id();  // An earlier --locale.
    speak(session.locale);
    session.folder = fs::weakly_canonical(fs::absolute(folder));
    if (Session::is_at(session.folder))
      throw UserError(say("{}: a session is already there. Go on with it, or start in another folder.", folder));
    if (seed && tag.empty() && levels.empty())
      throw UserError(say("`--seed` repeats a draw. Give `--level` or `--tag` with it."));
    if (!tag.empty())
      names = drawn_by_tag(catalogue_here(), tag, levels, kDrawnByTag, seed.value_or(unpredictable_number()));
    if (tag.empty() && !levels.empty())
      names = draw_problems(pool.empty() ? built_in_problems() : packages_below(pool), levels,
                            seed.value_or(unpredictable_number()));
    const std::vector<Problem> problems = ProblemFinder().load_all(names);
    std::vector<Row> rows;
    for (size_t i = 0; i < problems.size(); ++i) {
      const fs::path solution =
          set_out_problem(session, problems[i], i < names.size() ? names[i] : "", console().locale());
      rows.push_back({{problems[i].title(console().locale().id())},
                      {(fs::path(folder) / solution.lexically_relative(session.folder)).string()}});
    }
    session.begin();

    Screen screen = console().screen();
    show_clock(screen, session);
    screen.gap();
    screen.table(rows);
    screen.gap();
    screen.line(say("In a problem's folder, read statement.md and edit the solution. Then:"));
    screen.table({{{"umpire practice test"}, {say("run the samples, and your own cases/NAME.in")}},
                  {{"umpire practice submit"}, {say("be graded on the hidden tests")}},
                  {{"umpire practice status"}, {say("see the clock and your scores")}},
                  {{"umpire practice finish"}, {say("end the session and get the review")}}});
    console().print(screen);
    return kAllWell;
  }

  std::string folder;
  Strings names;
  std::vector<int> levels;
  std::string pool;
  std::string tag;
  std::optional<uint64_t> seed;
  Session session{{}, 90, "python3"};
};

/// What the commands inside a session have in common.
struct InSession {
  void declare_common(CLI::App& app) {
    declare_locale_flag(app, locale);
    outputs.declare(app);
    machine_flags.declare(app);
  }

  Session enter() const {
    speak(locale);
    Session session = Session::around(fs::current_path());
    if (locale.empty()) speak(session.locale);
    CommandInputs inputs{{session.folder}};
    for (const SessionProblem& problem : session.problems) inputs.paths.emplace_back(session.package_of(problem));
    outputs.prepare(inputs);
    return session;
  }

  static Practice practice_on(Machine& machine, const Session& session) {
    const auto open = [&machine](const std::string& package) {
      return machine.open(ProblemFinder(machine).load(package));
    };
    return {session, open, machine.isolation(), console().locale()};
  }

  void write_result(Practice& practice, const std::string& problem, const Result& result) const {
    Report report = new_report("practice", practice.isolation());
    report.problems = {info_of(practice.opened(problem).problem, console().locale())};
    report.hold_results({result});
    outputs.write(report);
  }

  std::string locale;
  OutputFlags outputs;
  MachineFlags machine_flags;
};

struct TestCommand : InSession {
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", name, "A problem, or a solution's file (default: the one in this folder)")->type_name("");
    app.add_option("--input", inputs, "Also try this input")->allow_extra_args(false);
    app.add_flag("--watch", watches, "Run again whenever you save");
    declare_common(app);
  }

  ExitCode run() const {
    const Session session = enter();
    const SessionProblem& problem = choose_problem(session, name, fs::current_path());
    Machine machine(machine_flags);
    Practice practice = practice_on(machine, session);
    if (!watches) return run_once(practice, problem);
    for (FolderWatch watch({session.folder / problem.id, own_cases_folder(session, problem)});;
         watch.wait_for_save(command_stop())) {
      if (console().is_terminal()) console().print("\x1b[H\x1b[2J");
      try {
        run_once(practice, problem);
      } catch (const UserError& error) {
        console().tell("umpire", error.message());
      }
      console().print_line(say("Waiting for you to save. Ctrl-C stops."), Tone::faint);
    }
  }

  ExitCode run_once(Practice& practice, const SessionProblem& problem) const {
    const Session& session = practice.session();
    OpenProblem& open = practice.opened(problem.id);
    Submission submission = load_submission(open.problem, solution_file(session, problem, name));
    submission.name = fs::path(submission.name).lexically_relative(session.folder).string();
    Messages faults;
    const std::vector<NamedTest> tests =
        visible_tests(open.runner, &open.model, own_cases_folder(session, problem), inputs, faults);
    if (tests.empty() && faults.empty())
      throw UserError(say("{}: it has no samples. Put a case of your own in cases/NAME.in.", problem.id));
    std::vector<Graded> grades = {open.grader.try_tests(submission, tests)};
    const Result& result = grades[0].result;
    show_then_explain(open, grades, Reader::contestant, [&] {
      Screen screen = console().screen();
      if (!tests.empty()) show_result(screen, result);
      show_clock(screen, session);
      if (!result.cases.empty())
        screen.line(say("Passed {} of {}.", result.passed_cases(), result.cases.size()), tone_of(result.verdict));
      for (const Message& fault : faults) console().tell(say("not run"), fault);
      console().print(screen);
    });
    write_result(practice, problem.id, result);
    return std::max(exit_code_of(result.verdict), faults.empty() ? kAllWell : kBadInput);
  }

  std::string name;
  Strings inputs;
  bool watches = false;
};

struct SubmitCommand : InSession {
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", name, "A problem, or a solution's file (default: the one in this folder)")->type_name("");
    declare_common(app);
  }

  ExitCode run() const {
    const Session session = enter();
    const SessionProblem& problem = choose_problem(session, name, fs::current_path());
    const fs::path file = solution_file(session, problem, name);
    load_source(file, {});  // What can never be graded must not be kept as an attempt.
    const StoredAttempt attempt = session.record_attempt(problem.id, file);
    Machine machine(machine_flags);
    Practice practice = practice_on(machine, session);
    Result result = practice.grade_attempt(attempt);

    Screen screen = console().screen();
    screen.line({{say("Attempt {}", attempt.number), Tone::strong}, {result.submission}});
    screen.gap();
    // With no clock there is nothing to hide.
    if (!session.is_timed() && result.verdict != Verdict::CE && result.verdict != Verdict::JE) {
      result = practice.review_at_once(session.attempt(attempt.number));
      show_result(screen, result);
    } else {
      show_submitted(screen, result);
    }
    if (attempt.is_late) screen.line(say("This attempt is late, and does not count."), Tone::caution);
    if (!attempt.is_late) show_clock(screen, session);
    console().print(screen);
    write_result(practice, problem.id, result);
    return exit_code_of(result.verdict);
  }

  std::string name;
};

struct StatusCommand : InSession {
  void declare(CLI::App& app) { declare_common(app); }

  ExitCode run() const {
    const Session session = enter();
    Machine machine(machine_flags);
    const Report report = practice_on(machine, session).standing();
    const std::vector<Attempt> attempts = report.session.value_or(SessionReview{}).attempts;
    Screen screen = console().screen();
    show_clock(screen, session);
    show_session_scores(screen, report.problems, attempts);
    show_attempts(screen, attempts);
    console().print(screen);
    outputs.write(report);
    return kAllWell;
  }
};

struct FinishCommand : InSession {
  void declare(CLI::App& app) { declare_common(app); }

  ExitCode run() const {
    const Session session = enter();
    Machine machine(machine_flags);
    const Report report = practice_on(machine, session).finish();
    outputs.publish(report);
    console().print("\n");
    for (const ProblemInfo& problem : report.problems) {
      const fs::path model = offer_model(session, problem);
      if (!model.empty())
        console().print_line(say("The model solution of {} is in {}", problem.id, fs::proximate(model).string()));
    }
    ExitCode code = report.result_count < report.problems.size() ? kNotAccepted : kAllWell;
    report.for_each_result([&](const Result& result) { code = std::max(code, exit_code_of(result.verdict)); });
    return code;
  }
};

}  // namespace

void add_practice(CLI::App& app, Action& chosen) {
  CLI::App& practice = *app.add_subcommand("practice", "Practise a problem, or take a timed coding test, offline");
  practice.require_subcommand(1);
  practice.footer(
      "Examples:\n  umpire practice start my-test --language java\n  cd my-test/dart && umpire practice test");
  add_command<StartCommand>(practice, chosen, "start", "Set out the problems and start the clock",
                            {"umpire practice start my-test", "umpire practice start my-test --level 1,2,3",
                             "umpire practice start my-test --problems dart --minutes 30 --language cpp --locale ko"});
  add_daily_commands(practice, chosen);
  add_command<TestCommand>(practice, chosen, "test", "Run the samples and your own cases",
                           {"umpire practice test --watch", "umpire practice test dart --input '10S*2T3D'"});
  add_command<SubmitCommand>(practice, chosen, "submit", "Be graded on the hidden tests",
                             {"umpire practice submit", "umpire practice submit baseball"});
  add_command<StatusCommand>(practice, chosen, "status", "Show the time left, the attempts and the best scores",
                             {"umpire practice status"});
  add_command<FinishCommand>(practice, chosen, "finish", "End the session and show the review",
                             {"umpire practice finish --html review.html"});
}

}  // namespace umpire
