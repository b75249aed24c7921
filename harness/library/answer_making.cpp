#include "library/answer_making.hpp"

#include "judge/open_answers.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Longer than a solution may take, since this machine may be slower than the site's.
CaseLimits limits_of_model(OpenProblem& open, const Solution& model) {
  const Recipe& language = *model.program->source.recipe;
  CaseLimits limits = limits_for(open.problem, language, open.model.limits());
  limits.time_seconds = 2 * limits_for(open.problem, language, stated_limits(open.problem)).time_seconds + 2;
  return limits;
}

std::vector<Example> given_answers(const PackagePlan& plan, const std::vector<MadeTest>& tests) {
  std::vector<Example> given = plan.draft.examples;
  for (const MadeTest& test : tests) {
    if (test.answer) given.push_back({test.input, *test.answer});
  }
  return given;
}

/// How it fails the first of them; else empty.
Message fault_on_examples(OpenProblem& open, const Solution& model, const std::vector<Example>& given) {
  for (const auto& [input, answer] : given) {
    const Test test = test_from(open.problem, input, answer);
    const TestRun run = open.runner.run(model, test, limits_of_model(open, model));
    if (!run.passed() && !may_be_another_answer(open.problem, test, run))
      return say("on the input `{}`, {}", one_line_excerpt(input, 60), run.ruling.message);
  }
  return {};
}

/// Those that it answers, and in `failed` how many it does not.
std::vector<MadeTest> answered_by(const PackageTrial& trial, const Solution& model, std::vector<MadeTest> tests,
                                  size_t& failed) {
  TestRunner& runner = trial.open.runner;
  std::atomic<double> seconds = 0;
  size_t end = 0;
  while (end < tests.size() && (seconds < kMakingSeconds || tests[end].kind != MadeTest::Kind::small)) {
    const size_t first = std::exchange(end, std::min(end + kInputsAtOnce, tests.size()));
    trial.pool.for_each(end - first, [&](size_t offset) {
      MadeTest& made = tests[first + offset];
      if (made.answer) return;
      Test test = test_from(runner.problem(), made.input);
      TestRun run = runner.run(model, test, limits_of_model(trial.open, model), Output::unjudged);
      if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
      seconds += run.ending.cpu_seconds;
      test.answer = std::move(run.output);
      // A checker may know better than the model.
      if (run.passed() && (trial.plan.materials.checker.empty() || runner.validate(test, test.answer).passed()))
        made.answer = std::move(test.answer);
    });
    runner.request().notify(InputsPrepared{tests.size() + end, 2 * tests.size()});
  }
  tests.resize(end);
  failed = std::erase_if(tests, [](const MadeTest& test) { return !test.answer; });
  return tests;
}

bool is_failed_by_every_accepted(const PackageTrial& trial, const Example& example) {
  bool has_failed = false;
  for (const SolutionFile& file : trial.plan.accepted) {
    Message unused;
    const std::optional<Solution> solution = trial.built(file, unused);
    if (solution && fault_on_examples(trial.open, *solution, {example}).empty()) return false;
    has_failed |= solution.has_value();
  }
  return has_failed;
}

}  // namespace

Message no_model_remark() { return say("It has no model solution, so no hidden test could be answered."); }

void drop_examples_that_are_cut_short(const PackageTrial& trial) {
  // A page shortens the long answer of a problem with no input, and a half-written file may be blank.
  const auto is_cut_short = [&](const Example& example) {
    return (trial.plan.materials.has_no_input || trim(example.input).empty() || trim(example.answer).empty()) &&
           is_failed_by_every_accepted(trial, example);
  };
  if (std::erase_if(trial.plan.draft.examples, is_cut_short) > 0)
    trial.remarks.push_back(say("No accepted solution prints the example's output, so the example is left out."));
}

std::optional<Solution> answer_by_first_sound_model(const PackageTrial& trial, std::vector<MadeTest>& tests) {
  std::vector<SolutionFile>& accepted = trial.plan.accepted;
  Messages& remarks = trial.remarks;
  const bool has_any = !accepted.empty();
  for (; !accepted.empty(); accepted.erase(accepted.begin())) {
    const std::string name = accepted[0].path.filename().string();
    Message fault;
    std::optional<Solution> model = trial.built(accepted[0], fault);
    if (!model) {
      remarks.push_back(say("{} does not build here, and is left out: {}", name, fault));
    } else if (fault = fault_on_examples(trial.open, *model, given_answers(trial.plan, tests)); !fault.empty()) {
      remarks.push_back(say("{} fails the problem's own examples, and is left out: {}", name, fault));
    } else {
      size_t failed = 0;
      std::vector<MadeTest> answered = answered_by(trial, *model, tests, failed);
      if (failed > 0) remarks.push_back(say("{} fails on {} of the inputs, which are left out.", name, failed));
      if (failed > answered.size() && accepted.size() > 1) continue;
      tests = std::move(answered);
      return model;
    }
  }
  if (std::erase_if(tests, [](const MadeTest& test) { return !test.answer; }) > 0)
    remarks.push_back(
        has_any ? say("No model solution works here, so no hidden test could be answered. That is no fault of yours.")
                : no_model_remark());
  return {};
}

}  // namespace umpire
