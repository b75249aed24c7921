#include "language/installation.hpp"

#include <gmock/gmock.h>

namespace umpire {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string advice_on(std::string_view os_release, const std::string& language, bool is_root = false) {
  return Installer(os_release, is_root, "/home/a b/umpire").advice(recipe_named(language)).english();
}

TEST(Installer, KnowsADistributionByItsIdOrByWhatItIsLike) {
  EXPECT_THAT(advice_on("VERSION_ID=\"24.04\"\nID=ubuntu\nID_LIKE=debian\n", "cpp"),
              HasSubstr("`sudo apt install g++`"));
  EXPECT_THAT(advice_on("ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", "cpp"),
              HasSubstr("`sudo dnf install gcc-c++ "));
  EXPECT_THAT(advice_on("ID=manjaro\nID_LIKE=arch\n", "python3"), HasSubstr("`sudo pacman -S python`"));
}

TEST(Installer, OffersACommandThatNeedsNoRoot) {
  EXPECT_EQ(advice_on("ID=nixos\n", "cpp"),
            "Install it with `micromamba create -y -p '/home/a b/umpire/tools/cpp' -c conda-forge gxx backtrace`.");
  EXPECT_THAT(advice_on("ID=debian\n", "java"), HasSubstr("or without root with `micromamba"));
  EXPECT_THAT(advice_on("ID=debian\n", "kotlin"), Not(HasSubstr("apt")));
}

TEST(Installer, RootNeedsNoSudoAndInstallsWhereSolutionsCanReach) {
  EXPECT_EQ(advice_on("ID=debian\n", "cpp", true), "Install it with `apt install g++`.");
  EXPECT_THAT(advice_on("ID=debian\n", "kotlin", true), HasSubstr("-p /opt/umpire-tools/kotlin "));
}

TEST(Installer, EveryLanguageCanBeInstalledWithoutRoot) {
  for (const Recipe* language : languages()) {
    if (language->origin.filename() == "recipe.yaml") {
      EXPECT_THAT(advice_on("", language->id), HasSubstr("micromamba")) << language->id;
    }
  }
}

}  // namespace
}  // namespace umpire
