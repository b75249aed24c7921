#pragma once

#include <mutex>

#include "execute/resuming_team.hpp"
#include "support/idle_pool.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Equal for two launches if a process started by one can serve for the other.
std::string history_of(const Launch& launch);

/// A built program on this machine, with the boxes and processes that it has running.
class LoadedProgram {
 public:
  LoadedProgram(Isolation isolation, Program program) : isolation_(isolation), program_(std::move(program)) {}

  /// The use of a box. It is kept for the next run unless it is in the middle of this one.
  class Lease {
   public:
    explicit Lease(LoadedProgram& owner);
    Lease(const Lease&) = delete;
    ~Lease();
    Box& box() { return *box_; }

   private:
    LoadedProgram& owner_;
    std::unique_ptr<Box> box_;
  };

  /// A process that we talk to, in a box of its own.
  struct Process {
    Process(LoadedProgram& owner, const Launch& launch) : lease(owner), peer(lease.box(), launch, owner.channel()) {}

    Lease lease;
    Peer peer;
    /// Whatever a later job must have in common with this one for the process to serve it too.
    std::string history;
    /// What it has said so far, as frames or as text.
    FrameReader frames;
    std::string heard;
    Stopwatch age;
  };

  const Program& program() const { return program_; }
  Convention convention() const { return program_.convention; }
  Channel channel() const { return program_.is_function ? Channel::aside : Channel::standard; }
  /// Processes that wait for more: a function between games, or a validator between a person's turns.
  IdlePool<Process>& waiting() { return waiting_; }
  /// Drivers that wait for their one call.
  IdlePool<Process>& started_early() { return started_early_; }
  /// The one that served the last job like this, with its paused copies; or a new one.
  std::shared_ptr<ResumingTeam> team_for(const BatchJob& job);
  /// Its copies are ended once no job uses it.
  void dismiss_team();
  std::unique_ptr<Box> new_box() const;

  /// The job's program as it is started for one case, or for a batch.
  Launch launch(const CasesJob& job) const;
  Launch launch(const BatchJob& job) const;
  /// Fills in the facts of a process that has ended.
  void record_ending(const Ending& ending, const std::string& errors, const RunLimits& limits,
                     CaseOutcome& outcome) const;
  /// Why the machine may be to blame for how it ended; else empty.
  Message machine_fault(Ending ending, const RunLimits& limits, bool ran_out_of_memory = false) const;

 private:
  Isolation isolation_;
  Program program_;
  IdlePool<Box> boxes_;
  IdlePool<Process> waiting_;
  IdlePool<Process> started_early_;
  std::mutex team_mutex_;
  std::shared_ptr<ResumingTeam> team_;
};

/// The programs that a job names.
struct JobPrograms {
  /// Null if the outputs are given.
  LoadedProgram* program = nullptr;
  std::vector<LoadedProgram*> validators;
  /// Whether the jobs that are running leave a core free for each.
  bool has_spare_core = false;
};

}  // namespace umpire
