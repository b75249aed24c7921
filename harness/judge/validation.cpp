#include "judge/validation.hpp"

#include "language/values.hpp"
#include "problem/comparison.hpp"
#include "problem/settings.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kValidatorMessageBytes = 1000;

RunOptions validator_options(const Problem& problem) {
  return {Channel::standard, static_cast<uint64_t>(problem.limits.validation_output_mib * kMiB), {}, true};
}

/// LANGUAGE lets a validator word its messages for the reader.
Launch speaking_launch(const std::string& language, const Runner& validator, const RunLimits& limits,
                       const Strings& arguments) {
  Launch launch = validator.launch(limits, arguments);
  launch.environment.push_back("LANGUAGE=" + language);
  return launch;
}

Ruling default_ruling(const Problem& problem, const Test& test, const std::string& output, bool from_function) {
  const ComparisonRules rules(test.settings->validator_arguments);
  const std::optional<Message> difference =
      problem.signature ? difference_in_value(problem.signature->returns, test.answer, output, rules, !from_function)
                        : difference_in_tokens(test.answer, output, rules);
  return difference ? Ruling{Verdict::WA, *difference} : Ruling{};
}

}  // namespace

Launch validator_launch(const Judge& judge, const Runner& validator, const Test& test, const Files& earlier_feedback,
                        double waiting_seconds) {
  Strings arguments = {"test.in", "test.ans", "feedback/"};
  append(arguments, test.settings->validator_arguments);
  RunLimits limits = judge.problem().limits.validation;
  limits.wall_seconds = limits.cpu_seconds + waiting_seconds;
  Launch launch = speaking_launch(judge.court().language, validator, limits, arguments);
  launch.files.insert({{"test.in", test.input}, {"test.ans", test.answer}, {"feedback/", ""}});
  for (const auto& [name, content] : earlier_feedback) launch.files["feedback/" + name] = content;
  launch.collect = "feedback";
  return launch;
}

Ruling validator_ruling(const Ending& ending, const Files& feedback, const std::string& errors) {
  std::string message;
  for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
    if (feedback.contains(name) && !contains(message, feedback.at(name)))
      message += with_final_newline(feedback.at(name));
  }
  if (message.empty() && ending.exit_code != kValidatorAccepts) message = errors;
  return rule_on_validator(ending, excerpt(trim(message), kValidatorMessageBytes));
}

void validate_output(Judge& judge, const Test& test, bool from_function, Trial& trial) {
  const Problem& problem = judge.problem();
  if (problem.output_validators.empty()) trial.ruling = default_ruling(problem, test, trial.output, from_function);
  for (const fs::path& path : problem.output_validators) {
    Runner& validator = judge.tool(path);
    Runner::Lease lease(validator);
    const Finished finished = run_to_end(lease.box(), validator_launch(judge, validator, test, trial.feedback, 1),
                                         trial.output, validator_options(problem));
    trial.feedback = lease.box().collected_files();
    trial.ruling = validator_ruling(finished.ending, trial.feedback, finished.output);
    if (!trial.passed()) return;
  }
}

std::vector<fs::path> runnable_input_validators(Judge& judge, Strings& skipped) {
  std::vector<fs::path> runnable;
  for (const fs::path& path : input_validators_of(judge.problem())) {
    try {
      judge.tool(path);
      runnable.push_back(path);
    } catch (const UnsupportedLanguage& error) {
      skipped.emplace_back(error.what());
    } catch (const MissingToolchain& error) {
      skipped.push_back(path.string() + ": " + error.what());
    }
  }
  return runnable;
}

std::optional<Message> fault_in_input(Judge& judge, const std::vector<fs::path>& validators, const Test& test) {
  const Problem& problem = judge.problem();
  if (problem.signature && !problem.is_dialogue()) {
    if (auto fault = fault_in_arguments(*problem.signature, test.input)) return fault;
  }
  for (const fs::path& path : validators) {
    Strings arguments;
    for (const auto& [name, given] : test.settings->input_validator_arguments) {
      if (name.empty() || name == path.filename() || name == path.stem()) append(arguments, given);
    }
    append(arguments, test.settings->arguments);
    Runner& validator = judge.tool(path);
    Runner::Lease lease(validator);
    Launch launch = speaking_launch(judge.court().language, validator, problem.limits.validation, arguments);
    launch.files.insert(test.files.begin(), test.files.end());
    const Finished finished = run_to_end(lease.box(), launch, test.input, validator_options(problem));
    if (rule_on_validator(finished.ending, "").verdict == Verdict::AC) continue;
    const std::string_view said = trim(finished.output);
    return said.empty() ? path.filename().string() + " " + describe(finished.ending)
                        : excerpt(said, kValidatorMessageBytes);
  }
  return {};
}

Test own_test(Judge& judge, const std::string& input, const std::optional<std::string>& answer) {
  Test test = test_from(judge.problem(), input.empty() ? "\n" : with_final_newline(input));
  // It belongs to no group, so no group's narrower bounds apply.
  test.settings =
      std::make_shared<CaseSettings>(CaseSettings{test.settings->arguments, test.settings->validator_arguments, {}});
  Strings skipped;
  if (const auto fault = fault_in_input(judge, runnable_input_validators(judge, skipped), test)) {
    throw UserError(say("`{}` is not a valid input: {}", excerpt(trim(input), 200), *fault));
  }
  test.answer = answer ? *answer : model_answer(judge, test);
  return test;
}

}  // namespace umpire
