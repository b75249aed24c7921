#include "sandbox/box.hpp"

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

}  // namespace

Box::Box(Isolation isolation, const Confinement& confinement, std::string_view program_bundle) {
  if (isolation != Isolation::namespaces) folder_ = std::make_unique<TempFolder>(true);
  wire::Header header;
  header.kind = wire::Kind::set_up;
  header.isolation = isolation;
  header.may_fork = confinement.may_fork;
  header.reads_memory_map = confinement.reads_memory_map;
  if (confinement.reads_memory_map) rules_left_ = kMostAddedRules;
  header.landlock_abi = confinement.newest_landlock_abi;
  header.scratch_bytes = confinement.scratch_bytes;
  header.passkey = filter_passkey();
  Strings strings = {folder_ ? folder_->path().string() : "", confinement.large_file_name};
  append(strings, view_pairs(confinement.readable));
  const Fd program = sealed_file(program_bundle);
  const Fd filter = sealed_file(
      isolation == Isolation::none ? "" : seccomp_filter(confinement.may_fork, confinement.may_pair_sockets));
  std::vector<int> descriptors = {program.get(), filter.get()};
  if (confinement.large_file >= 0) descriptors.push_back(confinement.large_file);
  send(header, strings, descriptors);
}

void Box::start(const Launch& launch, std::vector<int> streams) {
  // Waited for only now, so that the two boxes of a dialogue set up side by side.
  while (!ready_) receive();
  if (rules_left_ > 0) --rules_left_;
  ending_.reset();
  collected_.close();
  kill_reason_ = KilledFor::nothing;
  wire::Header header;
  header.kind = wire::Kind::run;
  header.limits = launch.limits;
  header.stack_bytes = stack_for(launch.limits.memory_bytes, Ceilings::inherited());
  header.has_peer = launch.has_peer;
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
  send(header);
}

WaitingFor Box::waiting_for() {
  if (ending_) return WaitingFor::nothing;
  wire::Header header;
  header.kind = wire::Kind::probe;
  send(header);
  while (header.kind != wire::Kind::probed) header = receive();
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
  if (message.header.kind == wire::Kind::ready) ready_ = true;
  if (message.header.kind == wire::Kind::ended) {
    ending_ = message.header.ending;
    if (ending_->killed_for == KilledFor::nothing) ending_->killed_for = kill_reason_;
    if (!message.descriptors.empty()) collected_ = std::move(message.descriptors[0]);
  }
  return message.header;
}

}  // namespace umpire
