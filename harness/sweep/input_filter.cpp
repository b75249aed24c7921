#include "sweep/input_filter.hpp"

#include "inputs/check/check.hpp"
#include "judge/input_validation.hpp"
#include "query/results.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr double kResultSeconds = 2;
constexpr double kResultSecondsPerMiB = 2;

}  // namespace

InputFilter::InputFilter(TestRunner& runner, Model& model) : runner_(runner), model_(model) {
  const Problem& problem = runner.problem();
  const std::shared_ptr<const CaseSettings> usual = test_from(problem, "").settings;
  settings_ = std::make_shared<CaseSettings>(CaseSettings{usual->arguments, usual->validator_arguments, {}});
  Strings skipped;
  validators_ = runnable_input_validators(runner, skipped);
  // No group's narrower bounds apply, unless a validator cannot do without them.
  if (!validators_.empty() && !usual->input_validator_arguments.empty() &&
      complaint_of_validators(runner, validators_, test_with(problem.cases.back().input.text())))
    settings_ = usual;
}

bool InputFilter::accepts(const std::string& input) const {
  return !complaint_of_validators(runner_, validators_, test_with(input)) &&
         (!runner_.problem().has_result_rules() || has_allowed_result(input));
}

/// Where no answer exists, a model may well crash or never end.
bool InputFilter::has_allowed_result(const std::string& input) const {
  const Problem& problem = runner_.problem();
  CaseLimits limits = model_.limits();
  limits.time_seconds = std::min(limits.time_seconds, kResultSeconds + kResultSecondsPerMiB * input.size() / kMiB);
  const TestRun run = runner_.run(model_.checked().solution, test_with(input), limits, Output::unjudged);
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  if (problem.schema) return run.passed() && query::finds_something(run.output);
  return run.passed() && !inputs::fault_in_result(*problem.rules, input, run.output);
}

void InputFilter::require_valid(const std::string& input, const fs::path& generator) const {
  if (const std::optional<Message> fault = fault_in_input(runner_, validators_, test_with(input))) {
    throw UserError(say("{}: the generator printed `{}`, which is not a valid input: {}. Mend the generator.",
                        generator.string(), excerpt(trim(input), 200), *fault));
  }
}

}  // namespace umpire
