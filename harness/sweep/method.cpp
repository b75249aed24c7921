#include "sweep/method.hpp"

namespace umpire {
namespace {

constexpr size_t kBlocksPerSweep = 32;
constexpr size_t kSmallestBlock = 16;
constexpr size_t kLargestBlock = 16384;
constexpr size_t kLargestSlowBlock = 256;
constexpr size_t kBlockBytes = 4 * kMiB;
/// For less, copying a process would cost as much as it saves.
constexpr double kLeastResumedSeconds = 0.008;

}  // namespace

Reuse first_method(const Problem& problem, const Solution& solution, bool must_be_fresh) {
  const bool reloads =
      solution.is_function() && !solution.build.facts.traits.holds_state && !must_be_fresh && !problem.is_multi_pass();
  return reloads ? Reuse::reload : Reuse::none;
}

Messages caveats_for(const Solution& solution) {
  const Traits& traits = solution.build.facts.traits;
  Messages caveats;
  if (traits.uses_chance)
    caveats.push_back(say("The solution draws by chance or reads a clock, so another run may differ."));
  if (traits.uses_hash_order)
    caveats.push_back(say("The solution goes through a set or a hash map, whose order may differ in another run."));
  return caveats;
}

bool is_worth_resuming(const Solution& solution, std::vector<double> thinking_seconds) {
  if (!solution.is_function() || solution.program->task.as<DialogueTask>() == nullptr ||
      !solution.program->source.recipe->driver.can_pause)
    return false;
  std::sort(thinking_seconds.begin(), thinking_seconds.end());
  return !thinking_seconds.empty() && thinking_seconds[thinking_seconds.size() / 2] >= kLeastResumedSeconds;
}

Message why_not_resumed(Resuming cause) {
  Message reason;
  switch (cause) {
    case Resuming::not_on_this_machine:
      reason = say("that needs a sandbox, and Linux 5.19 or later");
      break;
    case Resuming::has_threads:
      reason = say("the solution has threads, which a copy would lack");
      break;
    case Resuming::has_files:
      reason = say("the solution has files or shared memory, which its copies would have in common");
      break;
    case Resuming::is_random:
      reason = say("the solution behaves randomly");
      break;
    case Resuming::uses_chance:
      reason =
          say("the solution draws random numbers without a fixed seed, or may, as with numpy or a seed from the clock, "
              "and each game must get its own");
      break;
    case Resuming::works:
    case Resuming::failed:
      reason = say("a copy did not do as a new process does; a timer or the clock may be why");
  }
  return say("Each game of the sweep was played from its start, not resumed from a paused copy: {}.", reason);
}

bool agree(const TestRun& one, const TestRun& other) {
  return one.passed() == other.passed() && (!one.passed() || one.output == other.output);
}

size_t block_size(size_t count, uint64_t bytes, bool has_slow_answers) {
  const size_t by_bytes = std::max<size_t>(1, count * kBlockBytes / bytes);
  return std::min({std::max(count / kBlocksPerSweep, kSmallestBlock),
                   has_slow_answers ? kLargestSlowBlock : kLargestBlock, by_bytes});
}

}  // namespace umpire
