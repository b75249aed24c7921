#include "execute/early_starts.hpp"

namespace umpire {
namespace {

/// A solution may count its deadline from the start of its process. After a slower case there is little to gain.
constexpr double kLongestWaitSeconds = 0.25;

}  // namespace

Finished call_early_starter(LoadedProgram& program, const CasesJob& job, std::string_view call, bool starts_next,
                            const StopToken& stop) {
  Launch launch = program.launch(job);
  launch.environment.emplace_back("UMPIRE_EARLY=1");
  const std::string history = history_of(launch);
  const auto start = [&] {
    auto process = std::make_unique<LoadedProgram::Process>(program, launch);
    process->history = history;
    return process;
  };
  std::unique_ptr<LoadedProgram::Process> process = job.runs_alone ? nullptr : program.started_early().take();
  if (!process || process->history != history || process->age.seconds() > kLongestWaitSeconds) process = start();
  const double waited_seconds = process->age.seconds();
  Peer& driver = process->peer;
  driver.tell(call);
  driver.hang_up();
  if (starts_next && !job.runs_alone) program.started_early().put(start());

  Finished finished;
  const Outlet::Sink keep = [&](std::string_view bytes) {
    if (finished.output.size() + bytes.size() > most_frame_bytes(job.output_bytes)) {
      driver.box().kill(KilledFor::output);
    } else {
      finished.output += bytes;
    }
  };
  while (!driver.has_ended()) driver.wait(keep, -1, stop);
  finished.ending = driver.ending();
  finished.ending.wall_seconds = std::max(0.0, finished.ending.wall_seconds - waited_seconds);
  finished.errors = driver.errors();
  return finished;
}

}  // namespace umpire
