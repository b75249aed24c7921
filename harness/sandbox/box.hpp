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
  bool may_pair_sockets = false;
  /// Whether it needs its own /proc/self/maps. Under Landlock each run then adds a rule to the box.
  bool reads_memory_map = false;
  uint64_t scratch_bytes = 64 * kMiB;
  /// An open file too large to copy, shown in the program folder under a name.
  int large_file = -1;
  std::string large_file_name;
  /// Lowered by tests to get the behaviour of older kernels.
  int newest_landlock_abi = 6;
};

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
};

/// A confinement that is set up once and then runs one process at a time, each in an emptied scratch
/// folder. It reports facts, never verdicts. Every failure of its own throws JudgeError.
class Box {
 public:
  /// `program_bundle` holds the files that appear, read-only, in kProgramFolder.
  Box(Isolation isolation, const Confinement& confinement, std::string_view program_bundle);

  /// `streams` become the process's descriptors 0, 1, 2 and so on.
  void start(const Launch& launch, std::vector<int> streams);
  /// Whether so many rules have piled up that a new box would start programs sooner.
  bool is_worn() const { return rules_left_ == 0; }

  /// Readable when collect_ending() will not block.
  int ending_descriptor() const { return ending_ ? -1 : process_.socket(); }
  void collect_ending();
  /// Set once the process and all its children are gone.
  const std::optional<Ending>& ending() const { return ending_; }
  /// Throws JudgeError while there is none.
  const Ending& final_ending() const;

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

  std::unique_ptr<TempFolder> folder_;  // Outlives the process that works in it.
  BoxProcess process_;
  bool ready_ = false;
  size_t rules_left_ = SIZE_MAX;
  KilledFor kill_reason_ = KilledFor::nothing;
  std::optional<Ending> ending_;
  Fd collected_;
};

}  // namespace umpire
