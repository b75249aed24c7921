#include <gtest/gtest.h>
#include <unistd.h>

#include "sandbox/isolation.hpp"
#include "sandbox/run.hpp"
#include "support/files.hpp"

namespace umpire {
namespace {

Finished run_shell(Box& box, const std::string& script) {
  return run_to_end(box, {{"/bin/sh", "-c", script}, {}, {5, 20, 64 * kMiB}}, "");
}

/// The parameter is the newest Landlock that the box may use, as on an older kernel.
class OlderLandlock : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    if (const auto obstacle = isolation_obstacle(Isolation::landlock)) {
      ASSERT_EQ(std::getenv("CI"), nullptr) << *obstacle;
      GTEST_SKIP() << *obstacle;
    }
    confinement_.readable = {"/bin/sh", "/bin/sleep"};
    confinement_.newest_landlock_abi = GetParam();
  }

  Confinement confinement_;
};

TEST_P(OlderLandlock, StillKeepsSignalsInside) {
  Box box(Isolation::landlock, confinement_, "");
  // Its parent, the box, is the same user; signal 0 only asks for permission.
  EXPECT_EQ(run_shell(box, "kill -0 $$ && echo self; kill -0 $PPID && echo parent").output, "self\n");
}

TEST_P(OlderLandlock, StillKeepsWritesInside) {
  Box box(Isolation::landlock, confinement_, pack({{"data", "kept\n"}}));
  EXPECT_EQ(
      run_shell(box, "echo x > own && echo wrote; echo x > ../new && echo escaped; read l < ../program/data; echo $l")
          .output,
      "wrote\nkept\n");
}

INSTANTIATE_TEST_SUITE_P(Abi, OlderLandlock, testing::Values(1, 3, 6));

TEST(Box, TellsAProgramsOwnKillFromAnothers) {
  Box box(choose_isolation("auto"), {{"/bin/sh"}}, "");
  for (const char* signal : {"KILL", "TERM"}) {
    const Ending ending = run_shell(box, std::string("kill -") + signal + " $$").ending;
    EXPECT_NE(ending.signal, 0);
    EXPECT_FALSE(ending.killed_from_outside);
  }
  EXPECT_EQ(run_shell(box, "trap 'exit 7' USR1 SEGV; kill -USR1 $$").ending.exit_code, 7);
  EXPECT_EQ(run_shell(box, "trap 'exit 8' PIPE; kill -PIPE $$").ending.exit_code, 8);
}

TEST(Box, AProgramThatStopsItselfIsAsleep) {
  Box box(choose_isolation("auto"), {{"/bin/sh"}}, "");
  EXPECT_EQ(run_to_end(box, {{"/bin/sh", "-c", "kill -STOP $$"}, {}, {0.1, 0.1, 64 * kMiB}}, "").ending.killed_for,
            KilledFor::wall);
}

TEST(Box, NotesARefusedForkAndFilesLeft) {
  Box box(choose_isolation("auto"), {{"/bin/sh"}}, "");
  const Ending busy = run_shell(box, ": > x; (exit 0); exit 0").ending;
  EXPECT_TRUE(busy.tried_to_fork && busy.left_files);
  const Ending idle = run_shell(box, "exit 0").ending;
  EXPECT_FALSE(idle.tried_to_fork || idle.left_files);
}

TEST(Box, MemoryIsTheProgramsOwnNotOurs) {
  const std::string ballast(64 * kMiB, 'x');
  Box box(choose_isolation("auto"), {{"/bin/sh"}}, "");
  EXPECT_LT(run_shell(box, "exit 0").ending.peak_memory_bytes, ballast.size() / 8);
}

TEST(Box, LeaksNoDescriptorOrFolder) {
  const Isolation isolation = choose_isolation("auto");
  const auto use_a_box = [&] {
    Box box(isolation, {{"/bin/sh"}}, "");
    for (int run = 0; run < 20; ++run)
      EXPECT_EQ(run_shell(box, "test -e x && exit 9; : > x; exit 3").ending.exit_code, 3);
  };
  use_a_box();
  const size_t open_before = list_folder("/proc/self/fd").size();
  use_a_box();
  EXPECT_EQ(list_folder("/proc/self/fd").size(), open_before);
}

}  // namespace
}  // namespace umpire
