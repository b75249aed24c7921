#include "execute/validators.hpp"

namespace umpire {
namespace {

// No file of a package's has a name that starts with a dot, so none of the validator's own can stand in for these.
constexpr const char* kInputFile = ".test.in";
constexpr const char* kAnswerFile = ".test.ans";
constexpr const char* kFeedbackFolder = ".feedback/";

}  // namespace

Launch validator_launch(const LoadedProgram& validator, const Job& job, const JobCase& test, const Files& feedback) {
  Strings arguments = {kInputFile, kAnswerFile, kFeedbackFolder};
  append(arguments, job.validation.arguments);
  Launch launch = validator.program().launch(job.validation.limits, arguments);
  launch.environment.push_back("LANGUAGE=" + job.language);
  overlay(launch.files, in_folder(kFeedbackFolder, feedback));
  launch.files[kInputFile] = test.input;
  launch.files[kAnswerFile] = test.answer;
  launch.files[kFeedbackFolder];
  // Without its slash, which would have the box follow a link.
  launch.collect = fs::path(kFeedbackFolder).parent_path();
  return launch;
}

void record_validator(const LoadedProgram& validator, const Job& job, const Box& box, std::string said,
                      CaseOutcome& outcome) {
  outcome.validators.push_back({box.final_ending(), std::move(said), box.collected_files()});
  if (outcome.fault.empty()) outcome.fault = validator.machine_fault(box.final_ending(), job.validation.limits);
}

void run_validators(const JobPrograms& programs, const Job& job, const JobCase& test, CaseOutcome& outcome,
                    const StopToken& stop) {
  for (LoadedProgram* validator : programs.validators) {
    const Files& feedback = outcome.validators.empty() ? job.validation.feedback : outcome.validators.back().feedback;
    LoadedProgram::Lease lease(*validator);
    Finished finished = run_to_end(lease.box(), validator_launch(*validator, job, test, feedback), outcome.output,
                                   {.output_bytes = job.validation.output_bytes, .merge_errors = true}, stop);
    record_validator(*validator, job, lease.box(), std::move(finished.output), outcome);
    if (finished.ending.exit_code != kValidatorAccepts || finished.ending.killed_for != KilledFor::nothing) return;
  }
}

}  // namespace umpire
