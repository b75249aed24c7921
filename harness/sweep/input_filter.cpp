#include "sweep/input_filter.hpp"

#include "judge/input_validation.hpp"
#include "support/encoding.hpp"

namespace umpire {

InputFilter::InputFilter(TestRunner& runner) : runner_(runner) {
  const Problem& problem = runner.problem();
  const std::shared_ptr<const CaseSettings> usual = test_from(problem, "").settings;
  settings_ = std::make_shared<CaseSettings>(CaseSettings{usual->arguments, usual->validator_arguments, {}});
  Strings skipped;
  validators_ = runnable_input_validators(runner, skipped);
  // No group's narrower bounds apply, unless a validator cannot do without them.
  if (has_validators() && !usual->input_validator_arguments.empty() &&
      !validators_accept(problem.cases.back().input.text()))
    settings_ = usual;
}

bool InputFilter::validators_accept(const std::string& input) const {
  return !complaint_of_validators(runner_, validators_, test_with(input));
}

void InputFilter::require_valid(const std::string& input, const fs::path& generator) const {
  if (const std::optional<Message> fault = fault_in_input(runner_, validators_, test_with(input))) {
    throw UserError(say("{}: the generator printed `{}`, which is not a valid input: {}. Mend the generator.",
                        generator.string(), excerpt(trim(input), 200), *fault));
  }
}

}  // namespace umpire
