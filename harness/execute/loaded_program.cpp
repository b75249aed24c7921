#include "execute/loaded_program.hpp"

#include "sandbox/machine.hpp"
#include "support/digest.hpp"

namespace umpire {

std::string history_of(const Launch& launch) {
  return Digest()
      .add_all(launch.arguments)
      .add_all(launch.environment)
      .add_files(launch.files)
      .add(fmt::format("{} {} {}", launch.limits.memory_bytes, launch.limits.cpu_seconds, launch.limits.wall_seconds))
      .hex();
}

LoadedProgram::Lease::Lease(LoadedProgram& owner) : owner_(owner), box_(owner.boxes_.take()) {
  if (!box_) box_ = owner.new_box();
}

LoadedProgram::Lease::~Lease() {
  if (box_->is_idle() && !box_->is_worn() && std::uncaught_exceptions() == 0) owner_.boxes_.put(std::move(box_));
}

std::unique_ptr<Box> LoadedProgram::new_box() const {
  return std::make_unique<Box>(isolation_, program_.confinement, program_.bundle);
}

std::shared_ptr<ResumingTeam> LoadedProgram::team_for(const BatchJob& job) {
  const Launch start = launch(job);
  const std::string history = history_of(start);
  const std::lock_guard lock(team_mutex_);
  if (team_ && team_->history() == history) return team_;
  const uint64_t most_turn_bytes = most_frame_bytes(job.output_bytes);
  return team_ = std::make_shared<ResumingTeam>(history, [this, start, most_turn_bytes](ReplyTree& tree) {
           return std::make_unique<ResumingPlayer>(new_box(), start, most_turn_bytes, tree);
         });
}

void LoadedProgram::dismiss_team() {
  const std::lock_guard lock(team_mutex_);
  team_.reset();
}

Launch LoadedProgram::launch(const BatchJob& job) const {
  Launch launch = program_.launch(job.limits, job.arguments, job.reuse);
  overlay(launch.files, job.files);
  return launch;
}

Launch LoadedProgram::launch(const CasesJob& job) const {
  Launch launch = program_.launch(job.limits, job.arguments);
  overlay(launch.files, job.files);
  if (!job.output_file.empty()) launch.collect = ".";
  if (job.program->is_tool) launch.environment.push_back("LANGUAGE=" + job.language);
  return launch;
}

void LoadedProgram::record_ending(const Ending& ending, const std::string& errors, const RunLimits& limits,
                                  CaseOutcome& outcome) const {
  outcome.ending = ending;
  outcome.ran_out_of_memory = !ending.succeeded() && program_.recipe->run.out_of_memory.found_in(errors);
  outcome.errors = program_.in_author_terms(errors);
  outcome.fault = machine_fault(ending, limits, outcome.ran_out_of_memory);
}

Message LoadedProgram::machine_fault(Ending ending, const RunLimits& limits, bool ran_out_of_memory) const {
  // For a package's own program these are no crash.
  const bool gave_verdict = accepts(convention(), ending) || rejects(convention(), ending);
  if (gave_verdict && program_.confinement.may_fork) ending.exit_code = 0;
  const RunNeeds needs{limits, program_.confinement.scratch_bytes, program_.recipe->run.has_virtual_machine,
                       ran_out_of_memory};
  return ending.succeeded() ? disk_fault(ending, needs) : umpire::machine_fault(ending, needs, Ceilings::inherited());
}

}  // namespace umpire
