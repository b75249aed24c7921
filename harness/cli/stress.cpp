#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/explaining.hpp"
#include "cli/problem_finder.hpp"
#include "cli/sketch_flags.hpp"
#include "judge/input_validation.hpp"
#include "library/found_tests.hpp"
#include "problem/settings.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

class StressCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("FILE", path_, "The solution to doubt")->type_name("")->required();
    app.add_option("MODEL", model_, "A solution to trust, however slow. Without one, only crashes and time are found")
        ->type_name("");
    sketch_flags_.declare(app);
    app.add_option("--problem", problem_, "A built-in problem's name, a package's path, or SITE:NUMBER")
        ->type_name("P")
        ->excludes("--signature")
        ->excludes("--schema")
        ->excludes("--any-order")
        ->excludes("--tolerance");
    app.add_option("--seconds", request_.seconds, "How long to search (default: 10)")
        ->type_name("N")
        ->check(number_between(0.001, 86400));
    app.add_option("--seed", request_.seed, "The seed of the search (default: 1)")
        ->type_name("S")
        ->check(number_between(0, 2e19));
    input_option_ = app.add_option("--input", input_, "Try only this input");
    app.add_option("--save", save_, "Keep the counterexample as NAME.in and NAME.ans")->type_name("NAME");
    declare_language_flag(app, language_, "FILE's language, where its name does not tell it");
    declare_limit_flags(app, limits_);
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
    machine_flags_.declare(app);
  }

  ExitCode run() {
    if (!locale_.empty()) speak(locale_);
    Problem problem = chosen_problem();
    CommandInputs inputs{{path_, model_, sketch_flags_.schema}};
    if (!problem_.empty()) add_inputs_of(problem, problem_, inputs);
    outputs_.prepare(inputs);
    prepare_saving();
    if (input_option_->count() == 0) require_searchable(problem);
    const Submission submission = load_submission(problem, path_, language_);
    if (!model_.empty()) load_submission(problem, model_);
    Machine machine(machine_flags_);
    const auto open = machine.open(std::move(problem), limits_, model_);
    tell_warnings(open->problem);

    std::vector<Graded> grades = {input_option_->count() > 0 ? try_input(*open, submission)
                                                             : open->sweeper.assess(submission, {.search = request_})};
    Graded& graded = grades[0];
    graded.result.replay = replay();
    const ExitCode code = exit_code_of(graded.result.verdict);
    const bool is_found = graded.counterexample && graded.result.sweep && !graded.result.sweep->counterexamples.empty();
    Report report = new_report("stress", machine.isolation());
    report.problems = {info_of(open->problem, console().locale())};
    publish_explained(outputs_, std::move(report), *open, grades);
    // With another model or other rules, the input or its answer may not be the problem's.
    const bool is_its_own = is_found && model_.empty() && sketch_flags_.as_typed().empty();
    const fs::path kept = is_its_own ? keep_found_test(open->problem, graded.counterexample->test) : fs::path();
    if (graded.counterexample && graded.result.diagnosis) console().print_line("");
    if (!kept.empty())
      console().print_line(
          say("It is now one of your tests for this problem. To take it out, delete {}.", kept.string()));
    if (graded.counterexample && (kept.empty() || !save_.empty()))
      offer_to_keep(open->problem, graded.counterexample->test);
    return code;
  }

 private:
  Problem chosen_problem() const {
    const ProblemSketch sketch = sketch_flags_.sketch();
    if (problem_.empty() && sketch.task.as<ProgramTask>() != nullptr && sketch.layout.empty()) {
      throw UserError(
          say("nothing says what the input is. Give --signature for a function, --layout for a program, "
              "--schema for a query, or --problem."));
    }
    if (problem_.empty()) return bare_problem(sketch);
    Problem problem = ProblemFinder(machine_flags_).load(problem_, Tests::may_be_none);
    add_found_tests(problem);
    if (!sketch.layout.empty() || !sketch.rules.empty()) add_rules(problem, sketch.layout, sketch.rules);
    return problem;
  }

  Graded try_input(OpenProblem& open, const Submission& submission) const {
    const NamedTest own = own_test(open.runner, &open.model, "input", clean_test_data(input_));
    Graded graded = open.grader.try_tests(submission, {own});
    if (!save_.empty()) graded.counterexample = {own.test};
    return graded;
  }

  fs::path saved(const char* extension) const {
    return (save_.ends_with(".in") ? save_.substr(0, save_.size() - 3) : save_) + extension;
  }

  void prepare_saving() const {
    for (const char* extension : {".in", ".ans"}) {
      if (save_.empty()) return;
      if (fs::exists(fs::symlink_status(saved(extension))))
        throw UserError(say("{}: is already there. Give --save another name.", saved(extension).string()));
      require_writable(saved(extension));
    }
  }

  void offer_to_keep(const Problem& problem, const Test& test) const {
    if (save_.empty()) {
      const std::string name = is_file(fs::path(problem_) / "problem.yaml") && !problem_.empty()
                                   ? (fs::path(problem_) / "data/secret/found").string()
                                   : "found";
      return console().print_line(say("To keep it as a case, add:") + " --save " + shell_quoted(name));
    }
    write_file(saved(".in"), test.input);
    const bool has_answer = !test.answer.empty() || problem.is_dialogue();
    if (has_answer) write_file(saved(".ans"), test.answer);
    console().print_line(has_answer ? say("Kept as {} and {}.", saved(".in").string(), saved(".ans").string())
                                    : say("Kept as {}. No model has answered it.", saved(".in").string()));
  }

  std::string replay() const {
    std::string command = "umpire stress " + shell_path(path_) + (model_.empty() ? "" : " " + shell_path(model_));
    command += flag_as_typed("--problem", problem_) + sketch_flags_.as_typed() + flag_as_typed("--language", language_);
    return command + flag_as_typed("--seed", request_.seed == 1 ? "" : std::to_string(request_.seed)) +
           limits_as_typed(limits_);
  }

  std::string path_;
  std::string model_;
  std::string problem_;
  std::string input_;
  const CLI::Option* input_option_ = nullptr;
  std::string save_;
  std::string language_;
  std::string locale_;
  SketchFlags sketch_flags_;
  SearchRequest request_;
  LimitOverrides limits_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_stress(CLI::App& app, Action& chosen) {
  add_command<StressCommand>(
      app, chosen, "stress", "Find the smallest input on which a solution is wrong, crashes or is too slow",
      {"umpire stress mine.py brute.py --signature 'int solution(int[] a)' \\\n      --where '1 "
       "<= len(a) <= 20' --where '0 <= a[i] <= 99'",
       "umpire stress a.cpp brute.py --layout n --layout 'a[n]' \\\n      --where '1 <= n <= "
       "10^5' --where '0 <= a[i] <= 10^9'",
       "umpire stress mine.sql other.sql --schema tables.sql", "umpire stress mine.py --problem dart"});
}

}  // namespace umpire
