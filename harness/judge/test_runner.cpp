#include "judge/test_runner.hpp"

#include "judge/ruling.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kMostTries = 3;
/// Results are heard of only as a slice ends, and some of it may have been run for nothing.
constexpr double kLongestSliceSeconds = 0.1;
/// A validator may poll while a person thinks.
constexpr double kLongestGameSeconds = 86400;

bool is_borderline(const TestRun& run) {
  return run.ruling.verdict == Verdict::TLE && run.ending.killed_for == KilledFor::nothing;
}

void join_passes(const TestRun& earlier, int pass, TestRun& later) {
  later.output = with_final_newline(excerpt(earlier.output, kEvidenceBytes)) + "---\n" + later.output;
  later.ending.cpu_seconds = std::max(later.ending.cpu_seconds, earlier.ending.cpu_seconds);
  later.ending.wall_seconds = std::max(later.ending.wall_seconds, earlier.ending.wall_seconds);
  later.ending.peak_memory_bytes = std::max(later.ending.peak_memory_bytes, earlier.ending.peak_memory_bytes);
  if (!later.passed()) later.ruling.message = "pass " + std::to_string(pass) + ": " + later.ruling.message;
}

}  // namespace

bool is_overrun(const Solution& solution, const TestRun& run) {
  const Verdict verdict = run.ruling.verdict;
  return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE ||
         (verdict == Verdict::RTE && solution.program->source.recipe->run.too_deep.found_in(run.prints));
}

CaseLimits stated_limits(const Problem& problem) {
  return {problem.limits.time_seconds, problem.limits.memory_mib, problem.limits.output_mib};
}

CaseLimits limits_for(const Problem& problem, const Recipe& language, CaseLimits limits) {
  const auto own = problem.limits.by_language.find(language.id);
  if (own == problem.limits.by_language.end()) return limits;
  limits.time_seconds = own->second.time.of(limits.time_seconds);
  limits.memory_mib = own->second.memory.of(limits.memory_mib);
  return limits;
}

Solution TestRunner::build(ProgramHandle program) {
  BuildReport report = executor_.run({BuildJob{program}}, request_.stop).build;
  return {std::move(program), std::move(report)};
}

const Solution& TestRunner::tool(const fs::path& path) {
  return tools_.get(path.string(), [&] {
    Solution tool = build(load_tool(problem_, path));
    if (!tool.is_built())
      throw UserError(say("{}: does not compile. Mend it:", path.string()) + "\n" + tool.build.error);
    return tool;
  });
}

CasesJob TestRunner::job_for(const Solution& solution, const Test& test, const CaseLimits& limits, Output output) {
  CasesJob job{{.program = solution.program,
                .cases = {{test.input, test.answer}},
                .arguments = test.settings->arguments,
                .files = test.files,
                .limits = sandbox_limits(limits),
                .output_bytes = static_cast<uint64_t>(limits.output_mib * kMiB),
                .validation = validation_for(test, limits, output)}};
  if (!problem_.named_files.input.empty()) job.files[problem_.named_files.input] = test.input;
  job.output_file = problem_.named_files.output;
  return job;
}

Validation TestRunner::validation_for(const Test& test, const CaseLimits& limits, Output output) {
  Validation validation{.language = request_.language};
  if (output == Output::unjudged) return validation;
  for (const fs::path& path : problem_.output_validators) {
    if (test.settings->validator.empty() || test.settings->validator == path)
      validation.programs.push_back(tool(path).program);
    if (output == Output::left_to_interactor) break;
  }
  validation.arguments = test.settings->validator_arguments;
  validation.limits = problem_.limits.validation;
  // A validator that polls for the solution's next line counts as asleep.
  validation.limits.wall_seconds =
      validation.limits.cpu_seconds + (problem_.is_interactive ? sandbox_limits(limits).wall_seconds : 1);
  validation.output_bytes = static_cast<uint64_t>(problem_.limits.validation_output_mib * kMiB);
  validation.is_dialogue = problem_.is_interactive;
  validation.trims_lines = problem_.is_unofficial && !problem_.is_dialogue();
  return validation;
}

TestRun TestRunner::run(const Solution& solution, const Test& test, const CaseLimits& limits, Output output) {
  return run_from(1, solution, test, limits, output);
}

std::vector<TestRun> TestRunner::run_apart(const Solution& solution, std::span<const Test> tests,
                                           const CaseLimits& limits, Output output) {
  if (tests.size() == 1 || problem_.is_multi_pass() || !problem_.named_files.empty())
    return {run(solution, tests[0], limits, output)};
  CasesJob job = job_for(solution, tests[0], limits, output);
  for (const Test& test : tests.subspan(1)) job.cases.push_back({test.input, test.answer});
  job.longest_seconds = kLongestSliceSeconds;
  const CaseRules rules{problem_, solution.program.get(), *tests[0].settings, limits, output == Output::judged};
  std::vector<TestRun> runs;
  for (CaseOutcome& outcome : executor_.run({std::move(job)}, request_.stop).cases) {
    const Test& test = tests[runs.size()];
    const bool has_fault = !outcome.fault.empty();
    TestRun& run = runs.emplace_back(rule_on_case(rules, test.input, test.answer, std::move(outcome)));
    // A validator's clock may have run while the game before was still being played.
    const bool is_doubtful = (has_fault && !run.passed()) || run.ruling.verdict == Verdict::JE;
    if (is_doubtful || is_borderline(run)) run = run_from(2, solution, test, limits, output);
  }
  return runs;
}

TestRun TestRunner::run_from(int tries, const Solution& solution, const Test& test, const CaseLimits& limits,
                             Output output) {
  for (;; ++tries) {
    CasesJob job = job_for(solution, test, limits, output);
    job.runs_alone = tries > 1;
    bool is_machines_fault = false;
    TestRun run = run_passes(std::move(job), solution, test, limits, output, is_machines_fault);
    if (is_machines_fault ? tries == kMostTries : tries > 1 || !is_borderline(run)) return run;
  }
}

TestRun TestRunner::run_passes(CasesJob job, const Solution& solution, const Test& test, const CaseLimits& limits,
                               Output output, bool& is_machines_fault) {
  const CaseRules rules{problem_, solution.program.get(), *test.settings, limits, output == Output::judged};
  const auto run_pass = [&] {
    CaseOutcome outcome = first_outcome({job});
    const bool has_fault = !outcome.fault.empty();
    TestRun run = rule_on_case(rules, test.input, test.answer, std::move(outcome));
    is_machines_fault = has_fault && !run.passed();
    return run;
  };
  TestRun run = run_pass();
  for (int pass = 2; problem_.is_multi_pass() && run.passed() && run.feedback.contains("nextpass.in"); ++pass) {
    if (pass > problem_.limits.passes)
      return {{Verdict::JE, "the validator asks for more passes than validation_passes allows"}};
    job.cases[0].input = std::move(run.feedback.extract("nextpass.in").mapped());
    job.validation.feedback = run.feedback;
    TestRun later = run_pass();
    join_passes(run, pass, later);
    run = std::move(later);
  }
  if (problem_.is_multi_pass() && run.ruling.verdict == Verdict::WA && run.feedback.contains("nextpass.in"))
    run.ruling = {Verdict::JE, "the validator rejected the output, and yet wrote nextpass.in"};
  return run;
}

SharedRuns TestRunner::run_together(const Solution& solution, Texts inputs, Texts answers, const CaseLimits& limits,
                                    Reuse reuse, Output output, double longest_seconds) {
  const Test blank = test_from(problem_, "");
  // An input that takes half the limit is left to a process of its own, whose time can be measured.
  Job whole{BatchJob{static_cast<RunJob&&>(job_for(solution, blank, limits, output)), reuse, limits.time_seconds / 2}};
  auto& job = std::get<BatchJob>(whole.kind);
  job.longest_seconds = longest_seconds;
  job.cases.clear();
  job.cases.reserve(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) job.cases.push_back({inputs[i], answers.empty() ? "" : answers[i]});
  Outcome outcome = executor_.run(whole, request_.stop);

  const Ending& ending = outcome.batch_ending;
  const bool crashed_at_end = outcome.returned_answer.size() == inputs.size() && !ending.succeeded();
  SharedRuns shared{
      {}, crashed_at_end || exceeds_memory(ending, limits, *solution.program), ending.left_files, outcome.resuming};
  const CaseRules rules{problem_, solution.program.get(), *blank.settings, limits, output == Output::judged};
  size_t next = 0;
  for (const bool returned_answer : outcome.returned_answer) {
    if (returned_answer) {
      shared.runs.add_returned_answer();
      continue;
    }
    const JobCase& test = job.cases[shared.runs.size()];
    TestRun run = rule_on_case(rules, test.input, test.answer, std::move(outcome.cases.at(next++)));
    // A process of its own gets the usual second chance.
    if (run.ruling.verdict == Verdict::JE || run.ruling.verdict == Verdict::TLE) break;
    run.had_own_process = false;
    shared.runs.add(std::move(run));
  }
  return shared;
}

bool TestRunner::reads_input(const Solution& solution, const Test& test, const CaseLimits& limits) {
  if (problem_.is_interactive || !problem_.named_files.input.empty()) return true;
  CasesJob job = job_for(solution, test, limits, Output::unjudged);
  job.watches_input = true;
  for (int tries = 1;; ++tries) {
    const CaseOutcome outcome = first_outcome({job});
    if (outcome.read_input || outcome.fault.empty() || outcome.ending.succeeded()) return outcome.read_input;
    if (tries == kMostTries) throw JudgeError(outcome.fault);
  }
}

TestRun TestRunner::validate(const Test& test, const std::string& output) {
  const CaseLimits limits = stated_limits(problem_);
  ValidateJob job{{test.input, test.answer}, output, validation_for(test, limits, Output::judged)};
  job.validation.is_dialogue = false;
  return rule_on_case({problem_, nullptr, *test.settings, limits, true}, test.input, test.answer, first_outcome({job}));
}

TestRun TestRunner::converse(const Test& test, const std::string& said) {
  ValidateJob job{{test.input, test.answer}, said, validation_for(test, stated_limits(problem_), Output::judged)};
  job.validation.is_dialogue = true;
  job.validation.limits.wall_seconds = kLongestGameSeconds;
  CaseOutcome outcome = first_outcome({job});
  if (outcome.validators.empty()) return {{Verdict::SKIP}, std::move(outcome.output)};
  return {rule_on_validator(outcome.validators.back()),
          std::move(outcome.output),
          "",
          {},
          outcome.validators.back().feedback};
}

CaseOutcome TestRunner::run_tool(const Solution& built, const fs::path& path, CasesJob job) {
  job.program = built.program;
  job.language = request_.language;
  for (int tries = 1;; ++tries) {
    CaseOutcome outcome = first_outcome({job});
    const bool went_well = outcome.ending.succeeded() || outcome.ending.exit_code == kValidatorAccepts;
    if (went_well || outcome.fault.empty()) return outcome;
    if (tries == kMostTries) throw JudgeError(path.string() + ": " + outcome.fault);
  }
}

}  // namespace umpire
