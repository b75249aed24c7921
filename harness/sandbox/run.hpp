#pragma once

#include "sandbox/box.hpp"
#include "sandbox/capture.hpp"

namespace umpire {

/// Which descriptors carry a program's input and output.
enum class Channel {
  standard,
  /// 3 and 4, with nothing on 0 and with 1 joined to 2, so that debug prints cannot disturb the output.
  aside,
};

std::vector<int> arrange_streams(Channel channel, int input, int output, int errors);

/// Where a run's output goes, and how much of it there may be.
struct RunOptions {
  Channel channel = Channel::standard;
  /// The process is killed once it has written more.
  uint64_t output_bytes = 8 * kMiB;
  /// Takes the output as it comes, in place of Finished::output.
  Outlet::Sink sink;
  /// Sends standard error to the output too.
  bool merge_errors = false;
  /// Finds out whether the process reads its input.
  bool watch_input = false;
};

/// A run that has ended, with what it wrote.
struct Finished {
  Ending ending;
  std::string output;
  /// The start and end of standard error.
  std::string errors;
  /// False only if it was watched.
  bool read_input = true;
};

/// A process on a given input, which is put in its box's queue.
class Run {
 public:
  Run(Box& box, const Launch& launch, std::string_view input, RunOptions options);
  Run(const Run&) = delete;
  ~Run();

  /// Waits for its end. The runs of a box must be finished in the order in which they were made.
  Finished finish(const StopToken& stop);

 private:
  struct Streams;

  Box& box_;
  RunOptions options_;
  std::unique_ptr<Streams> streams_;
};

/// Runs a process on a given input, to its end.
Finished run_to_end(Box& box, const Launch& launch, std::string_view input, const RunOptions& options = {},
                    const StopToken& stop = {});

/// "was killed by SIGSEGV (Segmentation fault)", "exited with code 1", "ran out of time" and so on.
Message describe(const Ending& ending);

}  // namespace umpire
