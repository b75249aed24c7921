#include "judge/input_validation.hpp"

#include "inputs/check/check.hpp"
#include "language/toolchain.hpp"
#include "problem/tool_files.hpp"
#include "query/database.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kComplaintBytes = 1000;

}  // namespace

std::vector<fs::path> runnable_input_validators(TestRunner& runner, Strings& skipped) {
  std::vector<fs::path> runnable;
  for (const fs::path& path : input_validators_of(runner.problem())) {
    try {
      runner.tool(path);
      runnable.push_back(path);
    } catch (const UnsupportedLanguage& error) {
      skipped.emplace_back(error.what());
    } catch (const MissingToolchain& error) {
      skipped.push_back(path.string() + ": " + error.what());
    }
  }
  return runnable;
}

std::optional<Message> complaint_of_validators(TestRunner& runner, const std::vector<fs::path>& validators,
                                               const Test& test) {
  const Problem& problem = runner.problem();
  for (const fs::path& path : validators) {
    CasesJob job{{.cases = {{test.input}},
                  .files = test.files,
                  .limits = problem.limits.validation,
                  .output_bytes = static_cast<uint64_t>(problem.limits.validation_output_mib * kMiB)}};
    job.merges_errors = true;
    for (const auto& [name, given] : test.settings->input_validator_arguments) {
      if (name.empty() || name == path.filename() || name == path.stem()) append(job.arguments, given);
    }
    append(job.arguments, test.settings->arguments);
    const CaseOutcome outcome = runner.run_tool(path, std::move(job));
    // One that is written with testlib may still end as the package format asks.
    if (accepts(Convention::package, outcome.ending)) continue;
    if (runner.tool(path).program->convention == Convention::testlib && outcome.ending.succeeded()) continue;
    const std::string_view said = trim(outcome.output);
    return said.empty() ? path.filename().string() + " " + describe(outcome.ending) : excerpt(said, kComplaintBytes);
  }
  return {};
}

std::optional<Message> fault_in_input(TestRunner& runner, const std::vector<fs::path>& validators, const Test& test) {
  const Problem& problem = runner.problem();
  if (problem.rules) {
    std::optional<Message> fault = inputs::fault_in(*problem.rules, test.input);
    if (!fault && !test.answer.empty()) fault = inputs::fault_in_result(*problem.rules, test.input, test.answer);
    if (fault) {
      // A validator's own words may be plainer than the rule.
      const std::optional<Message> complaint = complaint_of_validators(runner, validators, test);
      return complaint ? *fault + "\n" + *complaint : fault;
    }
  } else if (problem.schema) {
    if (auto fault = query::fault_in_database(*problem.schema, test.input)) return fault;
  } else if (problem.takes_arguments()) {
    if (auto fault = fault_in_arguments(problem.task, test.input)) return fault;
  }
  return complaint_of_validators(runner, validators, test);
}

NamedTest own_test(TestRunner& runner, Model* model, const std::string& name, const std::string& input,
                   const std::optional<std::string>& answer) {
  Test test = test_from(runner.problem(), input.empty() ? "\n" : with_final_newline(input));
  // It belongs to no group, so no group's narrower bounds apply.
  CaseSettings settings = *test.settings;
  settings.input_validator_arguments.clear();
  test.settings = std::make_shared<CaseSettings>(std::move(settings));
  Strings skipped;
  const auto refuse_for = [&](const std::optional<Message>& fault) {
    if (fault) throw UserError(say("`{}` is not a valid input: {}", excerpt(trim(input), 200), *fault));
  };
  refuse_for(fault_in_input(runner, runnable_input_validators(runner, skipped), test));
  if (!answer && !runner.problem().is_dialogue() && (model == nullptr || model_reference(runner.problem()) == nullptr))
    return {name, std::move(test), Output::unjudged};
  test.answer = answer ? *answer : model != nullptr ? model->answer(test) : "";
  // Spaces after a typed value are a slip, unless the value is a text and the model has them too.
  const std::string tidy = with_final_newline(std::string(trim_end(test.answer)));
  if (answer && tidy != test.answer && runner.problem().task.is_callable() &&
      (!runner.problem().task.result().is_string() ||
       (model != nullptr && model_reference(runner.problem()) != nullptr && model->answer(test) == tidy)))
    test.answer = tidy;
  if (!answer && runner.problem().rules && runner.problem().has_result_rules())
    refuse_for(inputs::fault_in_result(*runner.problem().rules, test.input, test.answer));
  return {name, std::move(test)};
}

}  // namespace umpire
