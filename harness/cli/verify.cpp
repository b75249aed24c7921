#include "verify/verify.hpp"

#include <fstream>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "problem/load.hpp"
#include "report/check_text.hpp"
#include "report/ci_formats.hpp"
#include "report/json.hpp"
#include "verify/strength.hpp"
#include "verify/targets.hpp"

namespace umpire {
namespace {

class VerifyCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", names_,
                   "A name or a path (default: the packages under this folder, else the built-in defaults)")
        ->type_name("");
    app.add_option("--only", options_.only, "Run only the solutions or problems that match; may be repeated")
        ->type_name("GLOB")
        ->allow_extra_args(false);
    sweep_.declare(app, true);
    app.add_flag("--strength", measures_strength_,
                 "Put small mistakes into the model, and list those that pass the tests");
    CLI::Option* baseline =
        app.add_option("--baseline", baseline_file_, "List the verdicts and scores that differ from this report's")
            ->type_name("REPORT");
    app.add_flag("--fail-on-change", options_.fails_on_change, "Fail if anything differs from the baseline")
        ->needs(baseline);
    app.add_flag("--strict", options_.strict, "Fail if a solution cannot be run on this machine");
    app.add_option("--allow-missing", options_.excused_languages, "Languages that --strict excuses")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    declare_language_flag(app, language_, "Run every solution that it can with this, such as pypy3 for Python");
    declare_limit_flags(app, limits_);
    outputs_.declare(app);
    machine_flags_.declare(app);
    machine_flags_.declare_nats(app);
  }

  ExitCode run() {
    const Targets targets = find_targets(names_, options_.strict);
    options_.checks_every_problem = targets.are_all;
    unmatched_globs_ = options_.only;
    outputs_.prepare(inputs_among(targets));
    const std::optional<Report> baseline =
        baseline_file_.empty() ? std::nullopt : std::optional(read_report(baseline_file_));
    options_.model_sweep = options_.sweep = sweep_.request();
    if (sweep_.exhaustive && options_.model_sweep) options_.model_sweep->sample = 0;
    options_.listener = [this](const Check& check) { show(check); };
    Machine machine(machine_flags_);
    report_ = new_report("verify", machine.isolation());
    name_what_is_left_out(targets);
    try {
      for (const Target& target : targets.problems) verify_one(machine, target);
    } catch (const Interrupted&) {
      add({report_.problems.empty() ? "verify" : report_.problems.back().id, "interrupted", Check::Status::failed,
           "the rest was not checked", ""});
      report_.hold_results(std::move(results_));
      publish();
      throw;
    }
    if (!unmatched_globs_.empty() && code_ == kAllWell)
      throw UserError(say("--only {} matches no solution. Give a glob such as 'accepted/*.py'.", unmatched_globs_[0]));
    if (!options_.only.empty() && results_.empty())
      add({"verify", "--only", Check::Status::failed, "none of the solutions that match could be run", ""});

    for (const Result& result : results_)
      code_ = std::max(code_, result.verdict == Verdict::JE ? kJudgeError : kAllWell);
    report_.hold_results(std::move(results_));
    for (const Check& change : baseline ? changes_since(*baseline, report_, options_) : std::vector<Check>{})
      add(change);
    for (const Check& check : report_.checks)
      code_ = std::max(code_, check.status == Check::Status::failed ? kNotAccepted : kAllWell);
    publish();
    return code_;
  }

 private:
  CommandInputs inputs_among(const Targets& targets) const {
    CommandInputs inputs{built_in_problems()};
    for (const Target& target : targets.problems) inputs.paths.emplace_back(target.problem);
    inputs.paths.emplace_back(baseline_file_);
    return inputs;
  }

  void name_what_is_left_out(const Targets& targets) {
    if (targets.are_defaults)
      console().tell(say("warning"),
                     say("there is no package under this folder, so the built-in problems are checked."));
    for (const auto& [path, cause] : targets.lookalikes)
      add({"not checked", path.string(), options_.strict ? Check::Status::failed : Check::Status::warning, cause, ""});
    for (const fs::path& folder : targets.bare_folders)
      add({"not checked", folder.string(), Check::Status::warning, "it has tests, but is in no package", ""});
  }

  /// A package that cannot be checked does not hide what is wrong with the others.
  void verify_one(Machine& machine, const Target& target) {
    std::string id = target.problem;
    const size_t earlier = results_.size();
    const auto give_up = [&](const Error& error, ExitCode code) {
      console().tell("umpire", error.message());
      add({id, "package", Check::Status::failed, error.what(), ""});
      code_ = std::max(code_, code);
    };
    try {
      Problem problem =
          machine.prepared(ProblemFinder(machine).load(target.problem, Tests::may_be_incomplete), limits_);
      id = problem.id = target.id.empty() ? problem.id : target.id;
      for (const Reference& reference : problem.references)
        std::erase_if(unmatched_globs_,
                      [&](const std::string& glob) { return glob_selects(glob, id, reference.name); });
      const auto is_selected = [&](const Reference& reference) { return options_.selects(id, reference.name); };
      if (!options_.only.empty() && std::none_of(problem.references.begin(), problem.references.end(), is_selected))
        return;
      if (!language_.empty()) prefer_language(recipe_named(language_), problem.references);
      OpenProblem open(std::move(problem), machine.executor(), machine.pool, machine.cache, command_request());
      report_.problems.push_back(info_of(open.problem, console().locale()));
      verify_problem(open, machine.pool, options_, report_.checks, results_);
      if (measures_strength_) measure_strength(open, machine.pool);
    } catch (const UserError& error) {
      give_up(error, kBadInput);
    } catch (const JudgeError& error) {
      give_up(error, kJudgeError);
    }
    Screen screen = console().screen();
    show_case_grid(screen, std::span(results_).subspan(earlier));
    if (!screen.text().empty()) console().print("\n" + screen.text());
  }

  void measure_strength(OpenProblem& open, ThreadPool& pool) {
    CheckList checks(open.problem.id, report_.checks, options_.listener);
    try {
      const Strength strength = try_mutants(open, pool).strength;
      check_strength(strength, checks);
      (report_.strength ? *report_.strength : report_.strength.emplace()).add(strength);
    } catch (const UserError& error) {
      checks.fail("strength", error.what(), open.problem.folder);
    }
  }

  void add(const Check& check) {
    report_.checks.push_back(check);
    show(check);
  }

  void show(const Check& check) {
    const std::lock_guard lock(mutex_);
    Screen screen = console().screen();
    const bool starts_another = !heading_.empty() && heading_ != check.problem;
    if (std::exchange(heading_, check.problem) != check.problem) screen.line(check.problem, Tone::strong);
    show_check(screen, check);
    console().print((starts_another ? "\n" : "") + screen.text());
  }

  void publish() const {
    Screen screen = console().screen();
    show_tally(screen, report_.checks);
    console().print("\n" + screen.text());
    outputs_.write(report_);
    const char* on_github = std::getenv("GITHUB_ACTIONS");
    if (on_github != nullptr && std::string_view(on_github) == "true") console().print(github_annotations(report_));
    const char* summary = std::getenv("GITHUB_STEP_SUMMARY");
    if (summary == nullptr || *summary == '\0') return;
    if (!(std::ofstream(summary, std::ios::app) << github_summary(report_) << std::flush))
      console().tell(say("warning"), say("{}: {}. Check the path and its permissions.", summary, error_text()));
  }

  Strings names_;
  std::string baseline_file_;
  std::string language_;
  VerifyOptions options_;
  bool measures_strength_ = false;
  LimitOverrides limits_;
  SweepFlags sweep_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;

  Strings unmatched_globs_;
  Report report_;
  std::vector<Result> results_;
  ExitCode code_ = kAllWell;
  std::mutex mutex_;
  std::string heading_;
};

}  // namespace

void add_verify(CLI::App& app, Action& chosen) {
  add_command<VerifyCommand>(
      app, chosen, "verify", "Check packages: their tests, validators, reference solutions and time limits",
      {"umpire verify", "umpire verify my-problem --junit junit.xml --baseline last.json --fail-on-change",
       "umpire verify --strict --allow-missing kotlin --only 'accepted/*'",
       "umpire verify --exhaustive --sample 200    # the model in full, the other accepted solutions sampled"});
}

}  // namespace umpire
