#include <gtest/gtest.h>

#include "report/ci_formats.hpp"
#include "report/phrases.hpp"
#include "report/terminal.hpp"

namespace umpire {

TEST(UsersText, CannotActInAShell) {
  EXPECT_EQ(shell_quoted("it's $(x)"), R"('it'\''s $(x)')");
  EXPECT_EQ(shell_quoted("1\n'\x1b"), R"($'1\n\'\x1b')");
}

TEST(UsersText, CannotActInATerminalOrAWorkflow) {
  Screen screen(false);
  screen.line("::error::\x1b[2J\n::stop");
  EXPECT_EQ(lines_of(screen.text()).size(), 1U);
  EXPECT_FALSE(screen.text().starts_with("::") || contains(screen.text(), "\x1b"));

  Report report;
  report.checks = {{"p", "a,b", Check::Status::failed, "50%\n::stop", ""}};
  EXPECT_EQ(github_annotations(report), "::error title=p%3A a%2Cb::50%25%0A::stop\n");
}

}  // namespace umpire
