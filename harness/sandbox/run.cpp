#include "sandbox/run.hpp"

#include <sys/stat.h>

#include <array>
#include <csignal>
#include <cstring>
#include <map>

#include "support/errors.hpp"

namespace umpire {
namespace {

/// Most runs are over sooner, and hearing of their output apart from their end would cost a wake-up.
constexpr int kUnwatchedMilliseconds = 2;

/// Those that end a process. glibc names them only since 2.32.
const std::map<int, const char*> kSignalNames = {
    {SIGHUP, "HUP"},   {SIGINT, "INT"},   {SIGQUIT, "QUIT"},     {SIGILL, "ILL"},   {SIGTRAP, "TRAP"},
    {SIGABRT, "ABRT"}, {SIGBUS, "BUS"},   {SIGFPE, "FPE"},       {SIGKILL, "KILL"}, {SIGUSR1, "USR1"},
    {SIGSEGV, "SEGV"}, {SIGUSR2, "USR2"}, {SIGPIPE, "PIPE"},     {SIGALRM, "ALRM"}, {SIGTERM, "TERM"},
    {SIGXCPU, "XCPU"}, {SIGXFSZ, "XFSZ"}, {SIGVTALRM, "VTALRM"}, {SIGPROF, "PROF"}, {SIGSYS, "SYS"}};

}  // namespace

std::vector<int> arrange_streams(Channel channel, int input, int output, int errors) {
  if (channel == Channel::aside) return {empty_input(), errors, errors, input, output};
  return {input, output, errors};
}

/// They are never used twice, since a program can change their flags.
struct Run::Streams {
  Fd input = memory_file();
  Outlet output;
  Outlet errors;

  // While a program runs, the last run's descriptors are closed and the next one's are made.
  static inline thread_local std::unique_ptr<Streams> next;
  static inline thread_local std::unique_ptr<Streams> spent;
};

Run::Run(Box& box, const Launch& launch, std::string_view input, RunOptions options)
    : box_(box),
      options_(std::move(options)),
      streams_(Streams::next ? std::move(Streams::next) : std::make_unique<Streams>()) {
  fill_and_seal(streams_->input.get(), input);
  // Any read moves the time of last access, even one through /dev/stdin or a mapping.
  const std::array<timespec, 2> long_ago{};
  if (options_.watch_input) checked(futimens(streams_->input.get(), long_ago.data()), "mark an input");
  const int output = streams_->output.far_end();
  box.enqueue(launch, arrange_streams(options_.channel, streams_->input.get(), output,
                                      options_.merge_errors ? output : streams_->errors.far_end()));
  if (!options_.watch_input) streams_->input.close();
  Streams::spent.reset();
  Streams::next = std::make_unique<Streams>();
}

Run::~Run() {
  streams_->input.close();
  Streams::spent = std::move(streams_);
}

Finished Run::finish(const StopToken& stop) {
  box_.turn_to_next();
  Finished finished;
  Outlet& output = streams_->output;
  Outlet& errors = streams_->errors;
  // Our copies of the far ends stay open: an end-of-file would only wake us once more for nothing.
  uint64_t output_size = 0;
  Clip error_clip;
  const Outlet::Sink keep_errors = [&](std::string_view bytes) { error_clip.add(bytes); };
  const Outlet::Sink keep_output = [&](std::string_view bytes) {
    output_size += bytes.size();
    if (output_size > options_.output_bytes) {
      box_.kill(KilledFor::output);
    } else if (options_.sink) {
      options_.sink(bytes);
    } else {
      finished.output += bytes;
    }
  };
  pollfd ended_soon{box_.ending_descriptor(), POLLIN, 0};
  if (stop.wait_for_any({&ended_soon}, kUnwatchedMilliseconds)) box_.collect_ending();
  while (!box_.ending()) {
    pollfd ended{box_.ending_descriptor(), POLLIN, 0};
    pollfd wrote = output.watch();
    pollfd complained = errors.watch();
    stop.wait_for_any({&ended, &wrote, &complained}, -1);
    if (wrote.revents != 0) output.read(keep_output);
    if (complained.revents != 0) errors.read(keep_errors);
    if (ended.revents != 0) box_.collect_ending();
  }
  output.drain(keep_output);
  errors.drain(keep_errors);
  finished.ending = box_.final_ending();
  finished.errors = error_clip.text();
  struct stat input_status {};
  if (streams_->input && fstat(streams_->input.get(), &input_status) == 0)
    finished.read_input = input_status.st_atime != 0;
  return finished;
}

Finished run_to_end(Box& box, const Launch& launch, std::string_view input, const RunOptions& options,
                    const StopToken& stop) {
  return Run(box, launch, input, options).finish(stop);
}

Message describe(const Ending& ending) {
  switch (ending.killed_for) {
    case KilledFor::cpu:
    case KilledFor::wall:
    case KilledFor::deadlock:
      return say("ran out of time");
    case KilledFor::memory:
      return say("ran out of memory");
    case KilledFor::output:
      return say("wrote too much output");
    case KilledFor::scratch:
      return say("wrote too much to its scratch folder");
    case KilledFor::threads:
      return say("started too many threads");
    case KilledFor::stopped:
      return say("was stopped from outside, and not continued");
    case KilledFor::nothing:
    case KilledFor::no_longer_needed:
      break;
  }
  if (ending.signal == 0) return say("exited with code {}", ending.exit_code);
  const auto name = kSignalNames.find(ending.signal);
  if (name == kSignalNames.end()) return say("was killed by signal {}", ending.signal);
  return say("was killed by SIG{} ({})", name->second, strsignal(ending.signal));
}

}  // namespace umpire
