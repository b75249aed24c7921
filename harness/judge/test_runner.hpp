#pragma once

#include <span>

#include "execute/executor.hpp"
#include "judge/request.hpp"
#include "judge/run_list.hpp"
#include "judge/submission.hpp"
#include "support/once.hpp"

namespace umpire {

/// Whether a run's output is judged. If not, AC means only that it ran to its end. With the last, only the first
/// validator is run, since the checker after it needs the answer that is being made.
enum class Output : uint8_t { judged, unjudged, left_to_interactor };

/// What one process made of several inputs.
struct SharedRuns {
  /// For the first few inputs, or all.
  RunList runs;
  /// It used too much memory or crashed as it ended, and any input that it answered may be the cause.
  bool is_suspect = false;
  /// It wrote to its scratch folder, where a later call could find it.
  bool left_files = false;
  Resuming resuming = Resuming::works;
};

/// Plans one problem's jobs for one request, has them executed, and rules on their outcomes. Safe to use from several
/// threads.
class TestRunner {
 public:
  using Texts = std::span<const std::string>;

  TestRunner(const Problem& problem, Executor& executor, Request request)
      : problem_(problem), executor_(executor), request_(std::move(request)) {}

  const Problem& problem() const { return problem_; }
  const Request& request() const { return request_; }
  const Executor& executor() const { return executor_; }

  Solution build(ProgramHandle program);
  /// A validator, generator or grader. Throws UserError if it does not compile.
  const Solution& tool(const fs::path& path);

  /// One test, through all its passes, in a process of its own. A run is repeated alone if it is a little over the time
  /// limit, or if the machine may be why it failed; a fault of the machine that persists is a JE.
  TestRun run(const Solution& solution, const Test& test, const CaseLimits& limits, Output output = Output::judged);
  /// The same for the first of `tests`, and for as many after it as are soon done. They must have the same settings and
  /// files.
  std::vector<TestRun> run_apart(const Solution& solution, std::span<const Test> tests, const CaseLimits& limits,
                                 Output output = Output::judged);
  /// Inputs that are not the package's, in one process of a function. It is cut short after `longest_seconds`, unless
  /// that is 0.
  SharedRuns run_together(const Solution& solution, Texts inputs, Texts answers, const CaseLimits& limits, Reuse reuse,
                          Output output = Output::judged, double longest_seconds = 0);
  /// Whether a program looks at its standard input at all.
  bool reads_input(const Solution& solution, const Test& test, const CaseLimits& limits);

  /// What the validators make of an output that no program gave.
  TestRun validate(const Test& test, const std::string& output);
  /// A dialogue in which a person has said `said`. The output is all that the validator has replied, and the verdict is
  /// SKIP while it waits for more.
  TestRun converse(const Test& test, const std::string& said);
  /// Runs a package's own program on `job.cases[0]`. Throws JudgeError on a fault of the machine.
  CaseOutcome run_tool(const fs::path& path, CasesJob job) { return run_tool(tool(path), path, std::move(job)); }
  /// The same for one that was built from that program with changes.
  CaseOutcome run_tool(const Solution& built, const fs::path& path, CasesJob job);

 private:
  Validation validation_for(const Test& test, const CaseLimits& limits, Output output);
  CasesJob job_for(const Solution& solution, const Test& test, const CaseLimits& limits, Output output);
  /// The outcome of its first case.
  CaseOutcome first_outcome(const Job& job) { return std::move(executor_.run(job, request_.stop).cases.at(0)); }
  /// From its `tries`-th try on.
  TestRun run_from(int tries, const Solution& solution, const Test& test, const CaseLimits& limits, Output output);
  TestRun run_passes(CasesJob job, const Solution& solution, const Test& test, const CaseLimits& limits, Output output,
                     bool& is_machines_fault);

  const Problem& problem_;
  Executor& executor_;
  Request request_;
  OncePerKey<Solution> tools_;
};

/// Whether it failed for want of time, memory, stack or room for its output.
bool is_overrun(const Solution& solution, const TestRun& run);

/// The limits that the problem states; the time is 0 if it is to be inferred.
CaseLimits stated_limits(const Problem& problem);

/// `limits`, with whatever more or less the problem gives this language.
CaseLimits limits_for(const Problem& problem, const Recipe& language, CaseLimits limits);

}  // namespace umpire
