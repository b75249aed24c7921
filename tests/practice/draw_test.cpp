#include "practice/draw.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace umpire {
namespace {

TEST(Draw, TakesProblemsWithHiddenTestsFirstAndNoneTwice) {
  const TempFolder top;
  write_files(top.path(), {{"bare/umpire.yaml", "level: 1"},
                           {"bare/data/sample/1.in", ""},
                           {"full/umpire.yaml", "level: 1"},
                           {"full/data/secret/1.in", ""},
                           {"empty/umpire.yaml", "level: 1"}});
  const std::vector<fs::path> packages = {top.path() / "bare", top.path() / "empty", top.path() / "full"};
  for (uint64_t seed = 0; seed < 9; ++seed)
    EXPECT_THAT(draw_problems(packages, {1, 1}, seed),
                testing::ElementsAre(packages[2].string(), packages[0].string()));
  EXPECT_THROW(draw_problems(packages, {1, 1, 1}, 0), UserError);
  EXPECT_THROW(draw_problems(packages, {2}, 0), UserError);
}

}  // namespace
}  // namespace umpire
