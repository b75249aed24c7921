#include <future>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/explaining.hpp"
#include "cli/problem_finder.hpp"
#include "judge/input_validation.hpp"
#include "library/found_tests.hpp"
#include "problem/load.hpp"
#include "report/gradescope.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

class GradeCommand {
 public:
  void declare(CLI::App& app) {
    declare_problem_argument(app, problem_);
    app.add_option("SUBMISSION", paths_, "A source file, a folder of them, or an executable")
        ->type_name("")
        ->required();
    sweep_.declare(app);
    input_option_ =
        app.add_option("--input", input_, "Try only this input")->excludes("--exhaustive")->excludes("--sample");
    app.add_flag("--all-cases", options_.grading.all_cases, "Go on after a group's first failure");
    app.add_flag("--explain", explains_, "Say why it fails: the line, the values, or how its time grows");
    declare_language_flag(app, language_, "The language, where the file's name does not tell it");
    app.add_option("--form", form_, "Take it as a function or as a program, rather than detect which")
        ->type_name("")
        ->check(CLI::IsMember({"function", "program"}));
    app.add_option("--entry", entry_, "The function to call, where it has another name")->type_name("NAME");
    declare_limit_flags(app, limits_);
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
    app.add_option("--gradescope", gradescope_file_, "Write Gradescope's results.json")->type_name("FILE");
    machine_flags_.declare(app);
    machine_flags_.declare_nats(app);
  }

  ExitCode run() {
    if (!locale_.empty()) speak(locale_);
    if (!entry_.empty() && !is_identifier(entry_))
      throw UserError(say("--entry: `{}` is not a function's name. Give the bare name.", entry_));
    options_.sweep = sweep_.request();
    // Trying the sandbox takes as long as reading the problem. Workers are not waited for unless the problem is sound.
    std::future<std::unique_ptr<Machine>> starting =
        std::async(machine_flags_.nats.is_given() ? std::launch::deferred : std::launch::async,
                   [this] { return std::make_unique<Machine>(machine_flags_); });
    Problem problem = ProblemFinder(machine_flags_).load(problem_);
    if (gradescope_file_.empty()) add_found_tests(problem);
    CommandInputs inputs{{paths_.begin(), paths_.end()}};
    add_inputs_of(problem, problem_, inputs);
    outputs_.prepare(inputs);
    outputs_.prepare_others(inputs, {{"gradescope", gradescope_file_}});
    if (!gradescope_file_.empty() && paths_.size() > 1)
      throw UserError(say("--gradescope is for one submission. If it has several files, give their folder."));
    const std::unique_ptr<Machine> started = starting.get();
    Machine& machine = *started;
    const auto open = machine.open(std::move(problem), limits_);
    tell_warnings(open->problem);
    if (options_.sweep) require_sweepable(open->problem, *options_.sweep);
    std::vector<Graded> grades = grade_all(*open, machine.pool, load_submissions(open->problem));

    ExitCode code = kAllWell;
    for (const Graded& graded : grades) code = std::max(code, exit_code_of(graded.result.verdict));
    Report report = new_report("grade", machine.isolation());
    report.problems = {info_of(open->problem, console().locale())};
    if (explains_) {
      publish_explained(outputs_, std::move(report), *open, grades);
    } else {
      report.hold_results(results_of(grades));
      outputs_.publish(report);
    }
    // With no results, Gradescope tells of a failed autograder rather than give a zero.
    if (!gradescope_file_.empty() && code != kJudgeError)
      write_file(gradescope_file_, gradescope_results(grades[0].result, console().locale()));
    return code;
  }

 private:
  /// An upload that cannot be graded is the student's fault, and Gradescope shows them only its results file.
  Submission load_or_explain(const Problem& problem, const std::string& path) const {
    try {
      return load_submission(problem, path, language_);
    } catch (const UserError& error) {
      if (gradescope_file_.empty() || !fs::exists(path)) throw;
      const Result refusal{.problem = problem.id,
                           .verdict = Verdict::CE,
                           .max_score = problem.groups[0].max_score,
                           .message = error.message()};
      write_file(gradescope_file_, gradescope_results(refusal, console().locale()));
      throw;
    }
  }

  std::vector<Submission> load_submissions(const Problem& problem) const {
    std::vector<Submission> submissions;
    for (const std::string& path : paths_) {
      Submission& submission = submissions.emplace_back(load_or_explain(problem, path));
      if (!form_.empty()) submission.form = form_ == "function" ? Form::function : Form::program;
      submission.entry = entry_;
    }
    return submissions;
  }

  std::vector<Graded> grade_all(OpenProblem& open, ThreadPool& pool, const std::vector<Submission>& submissions) const {
    std::vector<NamedTest> own;
    if (input_option_->count() > 0) own.push_back(own_test(open.runner, &open.model, "input", clean_test_data(input_)));
    std::vector<Graded> results(submissions.size());
    const auto grade_one = [&](size_t i) {
      results[i] =
          own.empty() ? open.sweeper.assess(submissions[i], options_) : open.grader.try_tests(submissions[i], own);
      results[i].result.replay = replay_of(paths_[i]);
      // The failed tests may be large, and each built program holds its boxes.
      if (!explains_) results[i] = {std::move(results[i].result)};
    };
    if (!options_.sweep) {
      pool.for_each(submissions.size(), grade_one);
      return results;
    }
    // Each sweep keeps every core busy by itself, and Ctrl-C then leaves whole results and one partial one.
    size_t done = 0;
    try {
      while (done < submissions.size()) {
        grade_one(done);
        ++done;
      }
    } catch (const Interrupted&) {
      if (done == 0) throw;
    }
    results.resize(done);
    return results;
  }

  std::string replay_of(const std::string& path) const {
    return "umpire grade " + shell_quoted(problem_) + " " + shell_path(path) + flag_as_typed("--language", language_) +
           flag_as_typed("--form", form_) + flag_as_typed("--entry", entry_) + limits_as_typed(limits_);
  }

  std::string problem_;
  Strings paths_;
  std::string input_;
  const CLI::Option* input_option_ = nullptr;
  std::string language_;
  std::string form_;
  std::string entry_;
  std::string locale_;
  std::string gradescope_file_;
  bool explains_ = false;
  AssessOptions options_;
  LimitOverrides limits_;
  SweepFlags sweep_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_grade(CLI::App& app, Action& chosen) {
  add_command<GradeCommand>(
      app, chosen, "grade", "Grade solutions to one problem",
      {"umpire grade dart solution.py", "umpire grade baseball a.cpp b.java --json report.json",
       "umpire grade dart solution.py --explain", "umpire grade baseball solution.py --exhaustive",
       "umpire grade baseball solution.py --input '6 3826'"});
}

}  // namespace umpire
