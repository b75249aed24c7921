#include "sandbox/machine.hpp"

#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <csignal>

#include "sandbox/run.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace umpire {
namespace {

/// Lets a runaway recursion pass the memory limit before it meets the end of its stack.
constexpr uint64_t kStackMargin = 16 * kMiB;
constexpr uint64_t kStacksPerAddressSpace = 32;
constexpr uint64_t kAmpleAddressSpace = 64ULL << 30;
/// The kernel counts all of the user's threads against this limit, so the room left is unknown.
constexpr uint64_t kAmpleTasks = 1024;
constexpr RunNeeds kOrdinaryNeeds = {{60, 120, 2048 * kMiB}, 512 * kMiB, true};

uint64_t hard_limit(__rlimit_resource resource) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  return limit.rlim_max;
}

Message inherited_limit(const char* option, uint64_t value) {
  return say(
      "umpire inherited the hard limit `ulimit -{} {}`, which is too low. Start it from a shell without that limit",
      option, value);
}

Message stack_limit(const Ceilings& ceilings) { return inherited_limit("s", ceilings.stack_bytes / kKiB); }
Message address_limit(const Ceilings& ceilings) { return inherited_limit("v", ceilings.address_bytes / kKiB); }
Message file_limit(const Ceilings& ceilings) { return inherited_limit("f", ceilings.file_bytes / kKiB); }

/// A ceiling that can make any call fail, so that the program crashes in a way of its own.
Message ceiling_on_calls(const RunNeeds& needs, const Ceilings& ceilings) {
  const uint64_t address_space =
      needs.has_virtual_machine || needs.said_out_of_memory ? kAmpleAddressSpace : 3 * needs.limits.memory_bytes;
  if (ceilings.address_bytes < address_space) return address_limit(ceilings);
  if (ceilings.file_bytes < needs.scratch_bytes) return file_limit(ceilings);
  if (ceilings.open_files < kMostOpenFiles) return inherited_limit("n", ceilings.open_files);
  if (ceilings.tasks < kAmpleTasks) return inherited_limit("u", ceilings.tasks);
  return {};
}

}  // namespace

const Ceilings& Ceilings::inherited() {
  static const Ceilings ceilings = [] {
    struct sysinfo machine {};
    checked(sysinfo(&machine), "measure the machine's memory");
    return Ceilings{hard_limit(RLIMIT_STACK),
                    std::min(hard_limit(RLIMIT_AS), hard_limit(RLIMIT_DATA)),
                    hard_limit(RLIMIT_CPU),
                    hard_limit(RLIMIT_FSIZE),
                    hard_limit(RLIMIT_NOFILE),
                    hard_limit(RLIMIT_NPROC),
                    machine.totalram * machine.mem_unit};
  }();
  return ceilings;
}

uint64_t stack_for(uint64_t memory_bytes, const Ceilings& ceilings) {
  // The kernel refuses a thread's stack that is larger than the machine's memory.
  return std::min({memory_bytes + kStackMargin, ceilings.stack_bytes, ceilings.machine_memory_bytes / 4 * 3,
                   ceilings.address_bytes / kStacksPerAddressSpace});
}

Message machine_fault(const Ending& ending, const RunNeeds& needs, const Ceilings& ceilings) {
  if (ending.killed_for == KilledFor::stopped) return say("the program {}", describe(ending));
  if (ending.signal == SIGXFSZ && ceilings.file_bytes < needs.scratch_bytes) return file_limit(ceilings);
  if (ending.killed_for != KilledFor::nothing || ending.succeeded()) return {};
  if (ending.killed_from_outside) {
    // The kernel holds a process to its limit by counting ticks, which on a busy machine run ahead of the true time.
    const bool met_cpu_ceiling = ending.cpu_seconds >= 0.7 * static_cast<double>(ceilings.cpu_seconds);
    return met_cpu_ceiling
               ? inherited_limit("t", ceilings.cpu_seconds)
               : say("the program was killed from outside (signal {}), perhaps for want of memory", ending.signal);
  }
  const uint64_t stack = stack_for(needs.limits.memory_bytes, ceilings);
  // A single large frame can leap past the end of the stack without touching it, so the memory used proves nothing.
  const bool may_have_overflowed = ending.signal == SIGSEGV || needs.said_out_of_memory;
  if (may_have_overflowed && stack < needs.limits.memory_bytes) {
    if (stack == ceilings.stack_bytes) return stack_limit(ceilings);
    if (stack == ceilings.address_bytes / kStacksPerAddressSpace) return address_limit(ceilings);
  }
  const Message ceiling = ceiling_on_calls(needs, ceilings);
  return ceiling.empty() ? disk_fault(ending, needs) : ceiling;
}

Message disk_fault(const Ending& ending, const RunNeeds& needs) {
  if (ending.scratch_room_bytes >= needs.scratch_bytes) return {};
  return say("the disk had only {} MiB free for its scratch folder. Make room, or set TMPDIR",
             ending.scratch_room_bytes / kMiB);
}

Messages low_ceilings(const Ceilings& ceilings) {
  Messages found;
  if (ceilings.stack_bytes < kOrdinaryNeeds.limits.memory_bytes) found.push_back(stack_limit(ceilings));
  if (ceilings.address_bytes < kAmpleAddressSpace) found.push_back(address_limit(ceilings));
  if (static_cast<double>(ceilings.cpu_seconds) < kOrdinaryNeeds.limits.wall_seconds)
    found.push_back(inherited_limit("t", ceilings.cpu_seconds));
  if (ceilings.file_bytes < kOrdinaryNeeds.scratch_bytes) found.push_back(file_limit(ceilings));
  if (ceilings.open_files < kMostOpenFiles) found.push_back(inherited_limit("n", ceilings.open_files));
  if (ceilings.tasks < kAmpleTasks) found.push_back(inherited_limit("u", ceilings.tasks));
  return found;
}

}  // namespace umpire
