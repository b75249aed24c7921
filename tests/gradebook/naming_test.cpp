#include "gradebook/naming.hpp"

#include <gtest/gtest.h>

#include "gradebook/roster.hpp"

namespace umpire {

TEST(Naming, FindsTheStudentAndTheProblem) {
  ProblemNames names;
  names.add({"dart", "17682", "다트 게임", "다트"});
  names.add({"baseball", "숫자 야구", "야구"});
  const std::map<std::string, std::string> expected = {{"kim_min_dart.py", "kim_min 0"},
                                                       {"dart-kim.py", "kim 0"},
                                                       {"kim_dart (1).py", "kim 0"},
                                                       {"김_숫자_야구.c", "김 1"},
                                                       {"kim_dart.zip/src/Main.java", "kim 0"},
                                                       {"kim/dart/baseball.py", "kim 1"},
                                                       {"dart.py", " 0"},
                                                       {"dartmouth.py", "dartmouth 9"},
                                                       {"kim/2017682.py", "kim 9"},
                                                       {"kim/dart_and_baseball.py", "kim 9"},
                                                       {"프로그래머스/1/17682. x/x.py", "owner 0"}};
  for (const auto& [path, meaning] : expected) {
    const Origin origin = origin_of(split(path, '/'), names, "owner");
    EXPECT_EQ(origin.student + " " + std::to_string(origin.problem.value_or(9)), meaning) << path;
  }
}

TEST(Naming, TwoNumbersInANameDoNotMakeACanvasDownload) {
  ProblemNames names;
  names.add({"double"});
  const std::vector<std::pair<std::vector<Strings>, bool>> table = {
      {{{"kim_11_901_a.py"}, {"lee_LATE_12_902_a.zip", "x.c"}, {"lee_LATE_12_902_a.zip", "y.c"}}, true},
      {{{"double_77_901_blue.py"}}, false},
      {{{"hw_77_01_blue.py"}}, false},
      {{{"hw_2026_10_blue.py"}, {"hw_2026_11_red.py"}}, false},
      {{{"lab_3_1_blue.py"}, {"lab_3_1_red.py"}}, false}};
  for (const auto& [paths, is_canvas] : table) EXPECT_EQ(is_canvas_download(paths, names), is_canvas) << paths[0][0];
}

TEST(Roster, MatchesNamesEitherWayRoundButNeverGuessesBetweenNamesakes) {
  const Roster roster =
      parse_roster("First name,Last name,ID number,GitHub\nA,Student,1,octo\n철수,김,2,\n철수,김,3,\n");
  EXPECT_EQ(find_in_roster(roster, "studenta", ""), 0U);
  EXPECT_EQ(find_in_roster(roster, "octo", ""), 0U);
  EXPECT_EQ(find_in_roster(roster, "3_김철수", ""), 2U);
  EXPECT_FALSE(find_in_roster(roster, "김철수", ""));
}

TEST(Roster, UndoesWhatASpreadsheetOrAChatDidToIt) {
  const Roster roster = parse_roster("```\nid,name\n-,-\n2.0260002E+07,A\n```\n");
  ASSERT_EQ(roster.size(), 1U);
  EXPECT_EQ(roster[0].id, "20260002");
}

}  // namespace umpire
