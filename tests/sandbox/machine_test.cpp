#include "sandbox/machine.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

constexpr RunNeeds kNeeds = {{2, 5, 256 * kMiB}, 64 * kMiB};

std::string fault_of(const Ending& ending, const Ceilings& ceilings, const RunNeeds& needs = kNeeds) {
  return machine_fault(ending, needs, ceilings).english();
}

TEST(Machine, IsNotBlamedWhereNothingIsAmiss) {
  for (const Ending& ending : {Ending{}, {.exit_code = 1}, {.signal = SIGSEGV}, {.signal = SIGKILL}})
    EXPECT_EQ(fault_of(ending, {}), "");
  EXPECT_TRUE(low_ceilings({}).empty());
}

TEST(Machine, IsBlamedByNameForWhatItCanHaveCaused) {
  const std::vector<std::tuple<Ending, Ceilings, std::string>> table = {
      {{.signal = SIGKILL, .killed_from_outside = true}, {}, "from outside"},
      {{.killed_for = KilledFor::stopped}, {}, "from outside"},
      {{.signal = SIGKILL, .cpu_seconds = 0.99, .killed_from_outside = true}, {.cpu_seconds = 1}, "ulimit -t 1"},
      {{.signal = SIGSEGV}, {.stack_bytes = 8 * kMiB}, "ulimit -s 8192"},
      {{.exit_code = 1}, {.address_bytes = 300 * kMiB}, "ulimit -v 307200"},
      {{.killed_for = KilledFor::scratch, .signal = SIGXFSZ}, {.file_bytes = kMiB}, "ulimit -f 1024"},
      {{.exit_code = 1}, {.open_files = 30}, "ulimit -n 30"},
      {{.exit_code = 1}, {.tasks = 30}, "ulimit -u 30"},
      {{.exit_code = 1, .scratch_room_bytes = kMiB}, {}, "only 1 MiB free"}};
  for (const auto& [ending, ceilings, named] : table) EXPECT_TRUE(contains(fault_of(ending, ceilings), named)) << named;
}

TEST(Machine, IsNotBlamedForWhatACeilingCannotCause) {
  EXPECT_EQ(fault_of({.exit_code = 1}, {.stack_bytes = 8 * kMiB}), "");
  EXPECT_EQ(fault_of({.killed_for = KilledFor::cpu}, {.stack_bytes = 8 * kMiB, .address_bytes = kMiB}), "");
  const Ceilings roomy{.address_bytes = 4000 * kMiB};
  EXPECT_EQ(fault_of({.exit_code = 1}, roomy), "");
  EXPECT_NE(fault_of({.exit_code = 1}, roomy, {kNeeds.limits, kNeeds.scratch_bytes, true}), "");
}

}  // namespace
}  // namespace umpire
