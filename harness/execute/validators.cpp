#include "execute/validators.hpp"

namespace umpire {
namespace {

// No file of a package's has a name that starts with a dot, so none of the validator's own can stand in for these.
constexpr const char* kInputFile = ".test.in";
constexpr const char* kAnswerFile = ".test.ans";
constexpr const char* kOutputFile = ".test.out";
constexpr const char* kFeedbackFolder = ".feedback/";

Strings validator_arguments(Convention convention, const Validation& validation, bool is_interactor) {
  if (convention == Convention::package) {
    Strings arguments = {kInputFile, kAnswerFile, kFeedbackFolder};
    append(arguments, validation.arguments);
    return arguments;
  }
  // testlib would take a fourth for a file to write to.
  if (!is_interactor) return {kInputFile, kOutputFile, kAnswerFile};
  if (convention == Convention::dmoj) return {kInputFile, kAnswerFile};
  return {kInputFile, std::string(kFeedbackFolder) + kInteractorsOutput, kAnswerFile};
}

Launch launch_for(const LoadedProgram& validator, const Validation& validation, const JobCase& test,
                  const Files& feedback, bool is_interactor) {
  Launch launch = validator.program().launch(validation.limits,
                                             validator_arguments(validator.convention(), validation, is_interactor));
  launch.environment.push_back("LANGUAGE=" + validation.language);
  overlay(launch.files, in_folder(kFeedbackFolder, feedback));
  launch.files[kInputFile] = test.input;
  launch.files[kAnswerFile] = test.answer;
  launch.files[kFeedbackFolder];
  // Without its slash, which would have the box follow a link.
  launch.collect = fs::path(kFeedbackFolder).parent_path();
  return launch;
}

/// False unless it accepts.
bool run_validator(LoadedProgram& validator, const Validation& validation, const JobCase& test,
                   const std::string& output, CaseOutcome& outcome, const StopToken& stop) {
  const Files& feedback = outcome.validators.empty() ? validation.feedback : outcome.validators.back().feedback;
  Launch launch = launch_for(validator, validation, test, feedback, false);
  const bool reads_file = validator.convention() != Convention::package;
  if (reads_file) launch.files[kOutputFile] = output;
  LoadedProgram::Lease lease(validator);
  Finished finished = run_to_end(lease.box(), launch, reads_file ? std::string_view() : output,
                                 {.output_bytes = validation.output_bytes, .merge_errors = true}, stop);
  record_validator(validator, validation, lease.box(), std::move(finished.output), outcome);
  return outcome.validators.back().has_accepted();
}

}  // namespace

Launch validator_launch(const LoadedProgram& validator, const Validation& validation, const JobCase& test,
                        const Files& feedback) {
  return launch_for(validator, validation, test, feedback, true);
}

void record_validator(const LoadedProgram& validator, const Validation& validation, const Box& box, std::string said,
                      CaseOutcome& outcome) {
  outcome.validators.push_back({box.final_ending(), std::move(said), box.collected_files(), validator.convention()});
  if (outcome.fault.empty()) outcome.fault = validator.machine_fault(box.final_ending(), validation.limits);
}

void run_validators(const JobPrograms& programs, const Validation& validation, const JobCase& test,
                    CaseOutcome& outcome, const StopToken& stop) {
  for (LoadedProgram* validator : programs.validators) {
    const bool has_accepted =
        validation.trims_lines
            ? run_validator(*validator, validation, {test.input, without_trailing_space(test.answer)},
                            without_trailing_space(outcome.output), outcome, stop)
            : run_validator(*validator, validation, test, outcome.output, outcome, stop);
    if (!has_accepted) return;
  }
}

void check_dialogue(const JobPrograms& programs, const Validation& validation, const JobCase& test,
                    CaseOutcome& outcome, const StopToken& stop) {
  if (programs.validators.size() < 2 || outcome.validators.empty()) return;
  const ValidatorOutcome& interactor = outcome.validators[0];
  if (interactor.convention != Convention::testlib || !interactor.ending.succeeded()) return;
  const auto written = interactor.feedback.find(kInteractorsOutput);
  run_validator(*programs.validators[1], validation, test, written == interactor.feedback.end() ? "" : written->second,
                outcome, stop);
}

}  // namespace umpire
