#include "verify/verify.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "report/ci_formats.hpp"
#include "report/json.hpp"

namespace umpire {
namespace {

class VerifyCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("PROBLEM", names_,
                   "A name or a path (default: the packages under this folder, else the built-in defaults)")
        ->type_name("");
    sweep_.declare(app, true);
    app.add_option("--baseline", baseline_file_, "List the verdicts and scores that differ from this report's")
        ->type_name("REPORT");
    app.add_flag("--strict", options_.strict, "Fail if a solution cannot be run on this machine");
    declare_limit_flags(app, limits_);
    outputs_.declare(app);
    machine_flags_.declare(app);
  }

  ExitCode run() {
    const Strings names = problem_names();
    outputs_.prepare(inputs_among(names));
    const std::optional<Report> baseline =
        baseline_file_.empty() ? std::nullopt : std::optional(read_report(baseline_file_));
    options_.model_sweep = options_.sweep = sweep_.request();
    if (sweep_.exhaustive && options_.model_sweep) options_.model_sweep->sample = 0;
    LocalMachine machine(machine_flags_);
    Report report = new_report("verify", machine.executor.isolation());
    std::vector<Result> results;
    ExitCode code = kAllWell;
    for (const std::string& name : names) code = std::max(code, verify_one(machine, name, report, results));

    for (const Result& result : results) code = std::max(code, result.verdict == Verdict::JE ? kJudgeError : kAllWell);
    report.hold_results(std::move(results));
    for (const Check& change : baseline ? changes_since(*baseline, report) : std::vector<Check>{})
      report.checks.push_back(change);
    for (const Check& check : report.checks)
      code = std::max(code, check.status == Check::Status::failed ? kNotAccepted : kAllWell);
    outputs_.publish(report);
    const char* on_github = std::getenv("GITHUB_ACTIONS");
    if (on_github != nullptr && std::string_view(on_github) == "true") console().print(github_annotations(report));
    return code;
  }

 private:
  Strings problem_names() const {
    if (!names_.empty()) return names_;
    const std::vector<fs::path> nearby = packages_below(".");
    Strings found;
    for (const fs::path& folder : nearby.empty() ? default_problems() : nearby) found.push_back(folder.string());
    return found;
  }

  CommandInputs inputs_among(const Strings& names) const {
    CommandInputs inputs{built_in_problems()};
    inputs.paths.insert(inputs.paths.end(), names.begin(), names.end());
    inputs.paths.emplace_back(baseline_file_);
    return inputs;
  }

  /// A package that cannot be read does not hide what is wrong with the others.
  ExitCode verify_one(LocalMachine& machine, const std::string& name, Report& report,
                      std::vector<Result>& results) const {
    std::string id = name;
    try {
      const auto open = machine.open(load_problem(name, Tests::may_be_incomplete, command_stop()), limits_);
      id = report.problems.emplace_back(info_of(open->problem, console().locale())).id;
      verify_problem(*open, machine.pool, options_, report.checks, results);
      return kAllWell;
    } catch (const UserError& error) {
      console().tell("umpire", error.message());
      report.checks.push_back({id, "package", Check::Status::failed, error.what(), ""});
      return kBadInput;
    }
  }

  Strings names_;
  std::string baseline_file_;
  VerifyOptions options_;
  LimitOverrides limits_;
  SweepFlags sweep_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_verify(CLI::App& app, Action& chosen) {
  add_command<VerifyCommand>(
      app, chosen, "verify", "Check packages: their tests, validators, reference solutions and time limits",
      {"umpire verify", "umpire verify my-problem --junit junit.xml --baseline last.json",
       "umpire verify --exhaustive --sample 200    # the model in full, the other accepted solutions sampled"});
}

}  // namespace umpire
