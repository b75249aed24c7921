#pragma once

#include <memory>
#include <optional>

#include "sandbox/box_process.hpp"
#include "sandbox/facts.hpp"
#include "sandbox/wire.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {

/// Where a confined program finds its own files, from its scratch folder.
constexpr std::string_view kProgramFolder = "../program/";

/// What the programs of one box may do, besides use their scratch folder.
struct Confinement {
  /// Glob patterns of what may be read and run, besides the system's libraries.
  Strings readable;
  /// Compilers and a package's own programs may; submissions may not.
  bool may_fork = false;
  Sockets sockets = Sockets::none;
  /// Whether its processes may be paused and copied, where the machine allows. Not together with `may_fork`.
  bool may_copy = false;
  /// Whether it needs its own /proc/self/maps. Under Landlock each run then adds a rule to the box.
  bool reads_memory_map = false;
  uint64_t scratch_bytes = 64 * kMiB;
  /// An open file too large to copy, shown in the program folder under a name.
  int large_file = -1;
  std::string large_file_name;
  /// Lowered by tests to get the behaviour of older kernels.
  int newest_landlock_abi = 6;
};

/// All that one run of a program in a box is started with.
struct Launch {
  Strings arguments;
  Strings environment;
  RunLimits limits;
  /// Put into the scratch folder first.
  Files files;
  /// A folder within the scratch folder to bring back, or "." for all of it.
  std::string collect;
  /// Its input comes as another process writes it, so the time that it waits for that is not its own.
  bool has_peer = false;
  /// How often its limits are checked.
  int watch_milliseconds = 10;
  /// It may pause, as box/copies.hpp describes.
  bool may_pause = false;
  /// If not 0, the run is a copy of this paused process, and has used all that it had.
  int origin = 0;
  /// A command that starts the same program's runtime, pauses before it has touched a stream, and in a copy does what
  /// `arguments` would. The box then runs it once, and copies it for each run.
  Strings warm_arguments;
};

/// A confinement that is set up once and then runs one process at a time, each in an emptied scratch
/// folder. It reports facts, never verdicts. Every failure of its own throws JudgeError.
class Box {
 public:
  /// `program_bundle` holds the files that appear, read-only, in kProgramFolder.
  Box(Isolation isolation, const Confinement& confinement, std::string_view program_bundle);

  /// `streams` become the process's descriptors 0, 1, 2 and so on.
  void start(const Launch& launch, std::vector<int> streams);
  /// Has the box start it as soon as the runs before it are over. Those must be of the same command.
  void enqueue(const Launch& launch, std::vector<int> streams);
  /// All that follows is now about the next run in the queue.
  void turn_to_next();
  /// Ends the runs that it has not yet turned to.
  void cancel_queued();
  /// Whether every run that it was given has ended.
  bool is_idle() const { return runs_ended_ == runs_sent_; }
  /// Whether so many rules have piled up that a new box would start programs sooner.
  bool is_worn() const { return rules_left_ == 0; }

  /// Readable when collect_ending() will not block.
  int ending_descriptor() const { return ending_ ? -1 : process_.socket(); }
  void collect_ending();
  /// Set once the process and all its children are gone.
  const std::optional<Ending>& ending() const { return ending_; }
  /// Throws JudgeError while there is none.
  const Ending& final_ending() const;

  /// False with no isolation, before Linux 5.19, and in a container that listens to system calls itself.
  bool can_copy();
  /// An open descriptor, through which a program that listens is reached. Others have none.
  int scratch_folder();
  /// Of the run that has ended.
  const Pause& pause() const { return pause_; }
  /// Kills a paused process.
  void forget(int paused);

  /// The first reason stands, even if the process turns out to have just ended by itself.
  void kill(KilledFor reason);
  /// May set ending().
  WaitingFor waiting_for();

  /// The bundle of what Launch::collect asked for; -1 if that was nothing.
  int collected_bundle() const { return collected_.get(); }
  Files collected_files() const;

 private:
  void send(const wire::Header& header, const Strings& strings = {}, const std::vector<int>& descriptors = {});
  wire::Header receive();
  void send_run(const Launch& launch, int origin, std::vector<int> streams);
  int warm_origin(const Launch& launch, const std::vector<int>& streams);

  std::unique_ptr<TempFolder> folder_;  // Outlives the process that works in it.
  BoxProcess process_;
  bool ready_ = false;
  bool can_copy_ = false;
  uint64_t runs_sent_ = 0;
  uint64_t runs_ended_ = 0;
  uint64_t watched_run_ = 0;
  /// The paused runtime that runs are copied from, and what it was started with.
  int warm_origin_ = 0;
  Strings warm_key_;
  bool has_failed_warm_ = false;
  Pause pause_;
  size_t rules_left_ = SIZE_MAX;
  KilledFor kill_reason_ = KilledFor::nothing;
  std::optional<Ending> ending_;
  Fd collected_;
  Fd scratch_;
};

}  // namespace umpire
