#include "judge/input_validation.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"
#include "verify/generate.hpp"

namespace umpire {
namespace {

constexpr uint64_t kLargestMadeInput = 256 * kMiB;

std::string generated_input(TestRunner& runner, const UnmadeTest& unmade) {
  if (unmade.generator.empty()) {
    throw UserError(unmade.input.string() +
                    ": it is missing, and no generator prints it by itself. Download the full package.");
  }
  CaseOutcome outcome = runner.run_tool(unmade.generator, {{.cases = {{""}},
                                                            .arguments = unmade.arguments,
                                                            .limits = runner.problem().limits.validation,
                                                            .output_bytes = kLargestMadeInput}});
  if (outcome.ending.succeeded()) return std::move(outcome.output);
  throw UserError(unmade.generator.string() + ": making " + unmade.input.string() + ", it " + describe(outcome.ending) +
                  ". Mend it. " + excerpt(outcome.errors, 300));
}

/// In a dialogue the answer is what the interactor wrote down.
std::string answer_to(TestRunner& runner, Model& model, const Test& test) {
  if (!runner.problem().is_interactive) return model.answer(test);
  const TestRun run = runner.run(model.checked().solution, test, model.limits(), Output::left_to_interactor);
  if (!run.passed()) throw model_failure(*model.checked().reference, test.input, run);
  return run.feedback.contains(kInteractorsOutput) ? run.feedback.at(kInteractorsOutput) : "";
}

}  // namespace

Generated make_unmade_tests(TestRunner& runner, ThreadPool& pool, Cache& cache) {
  const Problem& problem = runner.problem();
  Model model(runner, pool, cache, [](const Case& test) { return test.input.exists() && test.answer.exists(); });
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(runner, skipped);
  std::atomic<size_t> written = 0;
  std::atomic<size_t> done = 0;
  pool.for_each(problem.unmade_tests.size(), [&](size_t index) {
    const UnmadeTest& unmade = problem.unmade_tests[index];
    const bool has_input = is_file(unmade.input);
    const Test test{clean_test_data(has_input ? read_file(unmade.input) : generated_input(runner, unmade)), "",
                    unmade.settings};
    if (const auto fault = fault_in_input(runner, validators, test))
      throw UserError(say("{}: is not valid: {}. Mend it or its generator.", unmade.input.string(), *fault));
    if (!is_file(unmade.answer)) write_file(unmade.answer, answer_to(runner, model, test)), ++written;
    if (!has_input) write_file(unmade.input, test.input), ++written;
    runner.request().notify(InputsPrepared{++done, problem.unmade_tests.size()});
  });
  return {problem.cases.size(), written};
}

}  // namespace umpire
