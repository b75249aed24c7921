#include "sweep/method.hpp"

namespace umpire {
namespace {

constexpr size_t kBlocksPerSweep = 32;
constexpr size_t kSmallestBlock = 16;
constexpr size_t kLargestBlock = 16384;
constexpr size_t kLargestSlowBlock = 256;
constexpr size_t kBlockBytes = 4 * kMiB;

}  // namespace

Reuse first_method(const Problem& problem, bool is_function, bool must_be_fresh) {
  if (!is_function || must_be_fresh || problem.is_multi_pass()) return Reuse::none;
  return problem.is_interactive ? Reuse::reload : Reuse::shared;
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
