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
    return std::visit([this](const auto& kind) { return this->run(kind); }, job.kind);
  }

  std::map<std::string, FakeProgram> programs;
  /// The enumerator lists the numbers below this.
  int input_count = 2000;
  std::map<std::string, size_t> processes;

 private:
  static std::string name_of(const ProgramHandle& program) {
    return std::string(trim(program->source.files.begin()->second));
  }

  static Outcome run(const ValidateJob& job) { return {.cases = {{.output = job.output}}}; }

  Outcome run(const BuildJob& job) const {
    const std::string name = name_of(job.program);
    if (name == "enumerator") return {};
    const SourceFacts& facts = programs.at(name).facts;
    const Form form = job.program->form;
    const bool fails = form == Form::program ? !facts.is_program && name != "model" : facts.obstacle != Obstacle::none;
    return {{.error = fails ? "does not build in this form" : "",
             .facts = facts,
             .digest = name + std::to_string(static_cast<int>(form))}};
  }

  CaseOutcome call(const RunJob& job, const FakeCall& call, Ending& exit) const {
    const FakeProgram& program = programs.at(name_of(job.program));
    CaseOutcome answered = program.call(call);
    if (job.program->called() != nullptr && answered.call == CallEnd::none) answered.call = CallEnd::returned;
    if (answered.ending.succeeded() && program.spoils_exit(call.input)) exit.signal = 6;
    return answered;
  }

  Outcome run(const CasesJob& job) {
    if (name_of(job.program) == "enumerator") return enumerate();
    Outcome outcome;
    for (const JobCase& test : job.cases) {
      Ending exit;
      outcome.cases.push_back(
          call(job, {std::stoi(test.input), job.program->form, Reuse::none, 0, job.runs_alone}, exit));
      if (!exit.succeeded()) outcome.cases.back().ending.signal = exit.signal;
    }
    count_processes(job, job.cases.size());
    return outcome;
  }

  Outcome run(const BatchJob& job) {
    Outcome outcome;
    for (const JobCase& test : job.cases) {
      const int earlier = static_cast<int>(outcome.returned_answer.size());
      CaseOutcome answered =
          call(job, {std::stoi(test.input), job.program->form, job.reuse, earlier}, outcome.batch_ending);
      if (!answered.ending.succeeded()) break;
      const bool is_flagged = answered.call == CallEnd::returned && answered.output == test.answer;
      outcome.returned_answer.push_back(is_flagged);
      if (!is_flagged) outcome.cases.push_back(std::move(answered));
    }
    count_processes(job, 1);
    return outcome;
  }

  void count_processes(const RunJob& job, size_t count) {
    const std::lock_guard lock(mutex_);
    processes[name_of(job.program)] += count;
  }

  Outcome enumerate() const {
    std::string text;
    for (int input = 0; input < input_count; ++input) text += std::to_string(input) + "\n";
    return {.cases = {{.spooled = std::make_shared<const Fd>(sealed_file(text))}}};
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
