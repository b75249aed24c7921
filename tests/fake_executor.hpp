#pragma once

// An executor that starts no process, and a problem to use it on.

#include "problem/load.hpp"
#include "support/temp_folder.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// One call of a fake program.
struct FakeCall {
  int input = 0;
  Form form = Form::program;
  Reuse reuse = Reuse::none;
  /// The calls that its process served before this one.
  int earlier_in_process = 0;
  bool runs_alone = false;
};

struct FakeProgram {
  std::function<CaseOutcome(const FakeCall&)> call;
  /// What its language's tools would say.
  SourceFacts facts = {.is_program = false};
  /// Whether a batch with this input in it crashes as the process ends.
  std::function<bool(int)> spoils_exit = [](int) { return false; };
};

inline CaseOutcome answering(int number) { return {.output = std::to_string(number) + "\n"}; }
inline CaseOutcome ending_with(const Ending& ending) { return {.ending = ending}; }

/// A program's source is its name among `programs`.
class FakeExecutor : public Executor {
 public:
  std::optional<std::string> toolchain_stamp(const Recipe&) const override { return ""; }

  Outcome run(const Job& job, const StopToken& stop) override {
    stop.throw_if_stopped();
    if (!job.program) return {.cases = {{.output = job.cases.at(0).output}}};
    const std::string name(trim(job.program->source.files.begin()->second));
    if (name == "enumerator") return enumerate(job);
    const FakeProgram& program = programs.at(name);
    if (job.cases.empty()) return {build(name, program, job.program->form)};
    Outcome outcome;
    for (const JobCase& test : job.cases) {
      const int earlier = job.reuse == Reuse::none ? 0 : static_cast<int>(outcome.returned_answer.size());
      const int input = std::stoi(test.input);
      CaseOutcome answered = program.call({input, job.program->form, job.reuse, earlier, job.runs_alone});
      if (job.reuse != Reuse::none && !answered.ending.succeeded()) break;
      if (job.program->function() != nullptr && answered.call == CallEnd::none) answered.call = CallEnd::returned;
      if (program.spoils_exit(input)) (job.reuse == Reuse::none ? answered.ending : outcome.batch_ending).signal = 6;
      const bool is_flagged =
          job.reuse != Reuse::none && answered.call == CallEnd::returned && answered.output == test.answer;
      if (job.reuse != Reuse::none) outcome.returned_answer.push_back(is_flagged);
      if (!is_flagged) outcome.cases.push_back(std::move(answered));
    }
    const std::lock_guard lock(mutex_);
    processes[name] += job.reuse == Reuse::none ? job.cases.size() : 1;
    return outcome;
  }

  std::map<std::string, FakeProgram> programs;
  /// The enumerator lists the numbers below this.
  int input_count = 2000;
  std::map<std::string, size_t> processes;

 private:
  static BuildReport build(const std::string& name, const FakeProgram& program, Form form) {
    const bool fails =
        form == Form::program ? !program.facts.is_program && name != "model" : program.facts.obstacle != Obstacle::none;
    return {.error = fails ? "does not build in this form" : "",
            .facts = program.facts,
            .digest = name + std::to_string(static_cast<int>(form))};
  }

  Outcome enumerate(const Job& job) const {
    std::string text;
    for (int input = 0; input < input_count; ++input) text += std::to_string(input) + "\n";
    return job.cases.empty() ? Outcome{}
                             : Outcome{.cases = {{.spooled = std::make_shared<const Fd>(sealed_file(text))}}};
  }

  std::mutex mutex_;
};

/// `int solution(int n)` is 2n. Its tests are a sample of 1, then groups of 40 and 60 points with 2, 3 and 400, 5.
class FakeJudging {
 public:
  /// `inputs` is the part of umpire.yaml that says where they come from.
  explicit FakeJudging(const std::string& inputs = "sweep: {enumerate: every.py}") {
    Files files = {
        {"problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1, memory: 64}"},
        {"umpire.yaml", "function: {parameters: [{name: n, type: int}], returns: int}\n" + inputs},
        {"every.py", "enumerator"},
        {"submissions/accepted/model.py", "model"},
        {"data/secret/a/test_group.yaml", "max_score: 40"},
        {"data/secret/b/test_group.yaml", "max_score: 60"}};
    for (const auto& [name, input] : Values{
             {"sample/1", "1"}, {"secret/a/1", "2"}, {"secret/a/2", "3"}, {"secret/b/1", "400"}, {"secret/b/2", "5"}}) {
      files["data/" + name + ".in"] = input + "\n";
      files["data/" + name + ".ans"] = answering(2 * std::stoi(input)).output;
    }
    write_files(folder_.path() / "double", files);
    executor.programs["model"] = {right};
    request.notify = [this](const Event& event) {
      const std::lock_guard lock(mutex_);
      events.push_back(event);
    };
  }

  static CaseOutcome right(const FakeCall& call) { return answering(2 * call.input); }

  std::unique_ptr<OpenProblem> open() {
    Problem problem = load_problem((folder_.path() / "double").string());
    prepare_for_grading(problem, {});
    return std::make_unique<OpenProblem>(std::move(problem), executor, pool_, cache_, request);
  }

  Submission submit(FakeProgram program) {
    executor.programs["solution"] = std::move(program);
    return {"a.py", {&recipe_named("python3"), {{"a.py", "solution"}}}};
  }

  Result assess(FakeProgram program, const AssessOptions& options = {}) {
    return open()->sweeper.assess(submit(std::move(program)), options).result;
  }

  FakeExecutor executor;
  Request request{StopToken::stoppable()};
  std::vector<Event> events;

 private:
  TempFolder folder_{true};
  Cache cache_{folder_.path() / "cache", 64 * kMiB};
  ThreadPool pool_{1};
  std::mutex mutex_;
};

}  // namespace umpire
