#include "sandbox/box.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/filter.hpp"
#include "sandbox/machine.hpp"
#include "sandbox/view.hpp"
#include "support/errors.hpp"
#include "support/once.hpp"

namespace umpire {
namespace {

constexpr size_t kMostAddedRules = 500;

const Strings& view_pairs(const Strings& readable) {
  static OncePerKey<Strings> views;
  return views.get(join(readable, "\n"), [&] {
    Strings patterns = system_libraries();
    append(patterns, readable);
    Strings pairs;
    for (const auto& [path, target] : resolve_view(patterns)) append(pairs, {path, target});
    return pairs;
  });
}

/// A stream of the same kind as each of `streams`, with nothing in it. A runtime looks at its streams as it starts.
std::vector<Fd> empty_likenesses(const std::vector<int>& streams) {
  std::vector<Fd> likenesses;
  for (const int stream : streams) {
    struct stat status {};
    checked(fstat(stream, &status), "examine a stream");
    if (S_ISFIFO(status.st_mode)) {
      Pipe pipe;
      likenesses.push_back(
          std::move((fcntl(stream, F_GETFL) & O_ACCMODE) == O_RDONLY ? pipe.read_end : pipe.write_end));
    } else {
      likenesses.push_back(S_ISREG(status.st_mode)
                               ? sealed_file("")
                               : Fd(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null")));
    }
  }
  return likenesses;
}

}  // namespace

Box::Box(Isolation isolation, const Confinement& confinement, std::string_view program_bundle) {
  if (isolation != Isolation::namespaces) folder_ = std::make_unique<TempFolder>(true);
  wire::Header header;
  header.kind = wire::Kind::set_up;
  header.isolation = isolation;
  header.may_fork = confinement.may_fork;
  header.can_copy = confinement.may_copy && isolation != Isolation::none;
  header.reads_memory_map = confinement.reads_memory_map;
  header.shares_scratch = confinement.sockets == Sockets::listening;
  if (confinement.reads_memory_map) rules_left_ = kMostAddedRules;
  header.landlock_abi = confinement.newest_landlock_abi;
  header.scratch_bytes = confinement.scratch_bytes;
  header.passkey = filter_passkey();
  Strings strings = {folder_ ? folder_->path().string() : "", confinement.large_file_name};
  append(strings, view_pairs(confinement.readable));
  const Fd program = sealed_file(program_bundle);
  const Fd filter =
      sealed_file(isolation == Isolation::none ? "" : seccomp_filter(confinement.may_fork, confinement.sockets, false));
  const Fd copying_filter = sealed_file(header.can_copy ? seccomp_filter(false, confinement.sockets, true) : "");
  std::vector<int> descriptors = {program.get(), filter.get(), copying_filter.get()};
  if (confinement.large_file >= 0) descriptors.push_back(confinement.large_file);
  send(header, strings, descriptors);
}

bool Box::can_copy() {
  // Waited for only now, so that the two boxes of a dialogue set up side by side.
  while (!ready_) receive();
  return can_copy_;
}

int Box::scratch_folder() {
  while (!ready_) receive();
  return scratch_.get();
}

void Box::start(const Launch& launch, std::vector<int> streams) {
  enqueue(launch, std::move(streams));
  turn_to_next();
}

void Box::enqueue(const Launch& launch, std::vector<int> streams) {
  const bool starts_warm = can_copy() && !launch.warm_arguments.empty() && !has_failed_warm_;
  const int origin = starts_warm ? warm_origin(launch, streams) : launch.origin;
  send_run(launch, origin, std::move(streams));
}

void Box::turn_to_next() {
  ++watched_run_;
  ending_.reset();
  collected_.close();
  kill_reason_ = KilledFor::nothing;
}

void Box::cancel_queued() {
  while (watched_run_ < runs_sent_) {
    turn_to_next();
    kill(KilledFor::no_longer_needed);
    collect_ending();
  }
}

/// 0 if the runtime does not pause. Its runs then start in the usual way, and show why.
int Box::warm_origin(const Launch& launch, const std::vector<int>& streams) {
  Strings key = {std::to_string(launch.limits.memory_bytes), launch.has_peer ? "pipe" : "file"};
  append(key, launch.warm_arguments);
  append(key, launch.environment);
  if (key == warm_key_) return warm_origin_;
  if (warm_origin_ != 0) forget(warm_origin_);
  const std::vector<Fd> likenesses = empty_likenesses(streams);
  std::vector<int> numbers;
  numbers.reserve(likenesses.size());
  for (const Fd& comparison : likenesses) numbers.push_back(comparison.get());
  send_run({.arguments = launch.warm_arguments,
            .environment = launch.environment,
            .limits = launch.limits,
            .may_pause = true},
           0, numbers);
  turn_to_next();
  collect_ending();
  warm_key_ = std::move(key);
  return warm_origin_ = pause_.id;
}

void Box::forget(int paused) {
  wire::Header header;
  header.kind = wire::Kind::forget;
  header.origin = paused;
  send(header);
}

void Box::send_run(const Launch& launch, int origin, std::vector<int> streams) {
  if (rules_left_ > 0) --rules_left_;
  wire::Header header;
  header.kind = wire::Kind::run;
  header.run_number = ++runs_sent_;
  header.may_pause = launch.may_pause;
  header.origin = origin;
  header.limits = launch.limits;
  header.stack_bytes = stack_for(launch.limits.memory_bytes, Ceilings::inherited());
  header.has_peer = launch.has_peer;
  header.watch_milliseconds = launch.watch_milliseconds;
  header.argument_count = static_cast<uint32_t>(launch.arguments.size());
  header.stream_count = static_cast<uint32_t>(streams.size());
  Strings strings = {launch.collect};
  append(strings, launch.arguments);
  append(strings, launch.environment);
  const Fd files = launch.files.empty() ? Fd() : sealed_file(pack(launch.files));
  if (files) streams.push_back(files.get());
  send(header, strings, streams);
}

void Box::collect_ending() {
  while (!ending_) receive();
}

const Ending& Box::final_ending() const {
  if (!ending_) throw JudgeError("a process was judged before it had ended");
  return *ending_;
}

void Box::kill(KilledFor reason) {
  if (kill_reason_ != KilledFor::nothing) return;
  kill_reason_ = reason;
  if (ending_) {
    if (ending_->killed_for == KilledFor::nothing) ending_->killed_for = reason;
    return;
  }
  wire::Header header;
  header.kind = wire::Kind::kill;
  header.run_number = watched_run_;
  send(header);
}

WaitingFor Box::waiting_for() {
  if (ending_) return WaitingFor::nothing;
  wire::Header header;
  header.kind = wire::Kind::probe;
  header.run_number = watched_run_;
  send(header);
  // A probe that crosses the news of the run's end gets no other answer.
  while (header.kind != wire::Kind::probed && !ending_) header = receive();
  return header.waiting_for;
}

Files Box::collected_files() const { return collected_ ? unpack(read_whole(collected_.get())) : Files{}; }

void Box::send(const wire::Header& header, const Strings& strings, const std::vector<int>& descriptors) {
  if (!wire::send(process_.socket(), header, strings, descriptors))
    throw JudgeError("cannot reach the sandbox: " + error_text());
}

wire::Header Box::receive() {
  wire::Message message;
  if (!wire::receive(process_.socket(), message)) throw JudgeError("the sandbox process ended unexpectedly");
  if (message.header.kind == wire::Kind::failed) throw JudgeError("sandbox: " + join(message.strings, " "));
  if (message.header.kind == wire::Kind::ready) {
    ready_ = true;
    can_copy_ = message.header.can_copy;
    if (!message.descriptors.empty()) scratch_ = std::move(message.descriptors[0]);
  }
  if (message.header.kind == wire::Kind::ended) {
    ++runs_ended_;
    ending_ = message.header.ending;
    pause_ = message.header.pause;
    has_failed_warm_ = has_failed_warm_ || pause_.origin_was_lost;
    if (ending_->killed_for == KilledFor::nothing) ending_->killed_for = kill_reason_;
    if (!message.descriptors.empty()) collected_ = std::move(message.descriptors[0]);
  }
  return message.header;
}

}  // namespace umpire
