#include "gradebook/download/layout.hpp"

#include <gtest/gtest.h>

#include "gradebook/download/file_roles.hpp"
#include "gradebook/download/typed_answer.hpp"

namespace umpire {
namespace {

ProblemNames two_problems() {
  ProblemNames names;
  names.add({"dart", "17682", "다트 게임", "다트"}, true);
  names.add({"baseball", "숫자 야구", "야구"}, true);
  return names;
}

/// The layout's name, then the student, account and own path of each file.
Strings reading_of(const Strings& paths, const Strings& logins = {}) {
  Listing listing{"download"};
  for (const std::string& path : paths) listing.paths.push_back(split(path, '/'));
  const Layout layout = read_layout(listing, two_problems(), logins);
  Strings lines = {layout.name};
  for (const Origin& origin : layout.origins)
    lines.push_back(origin.student + "|" + origin.account + "|" + join(origin.own_path, "/"));
  return lines;
}

}  // namespace

TEST(Naming, FindsTheStudentAndTheProblem) {
  const std::map<std::string, std::string> expected = {{"kim_min_dart.py", "kim_min 0"},
                                                       {"dart-kim.py", "kim 0"},
                                                       {"kim_dart (1).py", "kim 0"},
                                                       {"김_숫자_야구.c", "김 1"},
                                                       {"kim_dart.zip/src/Main.java", "kim 0"},
                                                       {"kim_dart.tar.gz/a.c", "kim 0"},
                                                       {"kim/dart/baseball.py", "kim 1"},
                                                       {"dart.py", " 0"},
                                                       {"dartmouth.py", "dartmouth 9"},
                                                       {"kim/2017682.py", "kim 9"},
                                                       {"kim/dart_and_baseball.py", "kim 9"},
                                                       {"프로그래머스/1/17682. x/x.py", "owner 0"},
                                                       {"Python3/프로그래머스/1/17682. x/x.py", "owner 0"},
                                                       {"kim/백준/Gold/17682. Tents/Tents.py", "kim 9"},
                                                       {"kim/SWEA/D2/17682. Tents/Tents.py", "kim 9"},
                                                       {"kim/백준/Gold/17682. 다트 게임/x.py", "kim 0"}};
  for (const auto& [path, meaning] : expected) {
    const Origin origin = origin_of(split(path, '/'), two_problems(), "owner");
    EXPECT_EQ(origin.student + " " + std::to_string(origin.problem.value_or(9)), meaning) << path;
  }
}

TEST(Layout, TwoNumbersInANameDoNotMakeACanvasDownload) {
  for (const Strings& paths : std::vector<Strings>{{"dart_77_901_blue.py"},
                                                   {"hw_77_01_blue.py"},
                                                   {"hw_2026_10_blue.py", "hw_2026_11_red.py"},
                                                   {"lab_3_1_blue.py", "lab_3_1_red.py"},
                                                   {"red/try_1_2_a.py", "blue/try_1_3_a.py"},
                                                   {"red_11_901_a.py", "blue.py", "green.py"}})
    EXPECT_NE(reading_of(paths)[0], "Canvas") << paths[0];
}

TEST(Layout, ReadsEachSitesNames) {
  EXPECT_EQ(
      reading_of({"w/red_11_901_1_a.py", "w/blue_LATE_12_902_a.zip/x.c", "w/LATE_anon_x7Yq2_903_a.py", "w/green.py"}),
      (Strings{"Canvas", "red|11|1_a.py", "blue|12|a.zip/x.c", "anon|x7Yq2|a.py", "green||green.py"}));
  EXPECT_EQ(reading_of({"dart.zip/Red_7_assignsubmission_file/a/b.c", "Red_8_assignsubmission_file_b.c"}),
            (Strings{"Moodle", "Red|7|a/b.c", "Red|8|b.c"}));
  EXPECT_EQ(
      reading_of({"Week_3_red_1_attempt_2026-03-02-10-11-12_a_b.py", "Week_3_blue_attempt_2026-03-02-10-11-12.txt"}),
      (Strings{"Blackboard", "red_1|red_1|a_b.py", "blue|blue|receipt"}));
  EXPECT_EQ(reading_of({"hw-3-Red-codes/a.py", "hw-3-blue/a.py", "hw-3-new/a.py"}, {"red-codes", "codes", "blue"}),
            (Strings{"GitHub Classroom", "Red-codes|red-codes|a.py", "blue|blue|a.py", "new|new|a.py"}));
  EXPECT_EQ(reading_of({"hw-red/a.py", "hw-Red-2/a.py", "hw-red-1/a.py", "hw-new-1/a.py"}, {"red", "red-1"}),
            (Strings{"GitHub Classroom", "red|red|a.py", "Red|red|a.py", "red-1|red-1|a.py", "new-1|new-1|a.py"}));
  EXPECT_EQ(reading_of({"hw-red/a.py", "hw-blue/a.py", "hw-2-red/a.py", "hw-2-blue/a.py"}, {"red", "blue"}),
            (Strings{"GitHub Classroom", "red|red|a.py", "blue|blue|a.py", "red|red|a.py", "blue|blue|a.py"}));
  EXPECT_EQ(reading_of({"hw-red-1/a.py"}, {"red"}), (Strings{"GitHub Classroom", "red|red|a.py"}));
}

TEST(Layout, OneFolderIsAClassOrAStudent) {
  EXPECT_EQ(reading_of({"week/red/a.py", "week/blue/a.py"})[1], "red||a.py");
  EXPECT_EQ(reading_of({"red/src/a.py", "red/tests/b.py"})[1], "red||src/a.py");
}

TEST(FileRoles, CopiesLoseTheirMarks) {
  for (const auto& [name, copy] :
       {std::pair("a.py", 0), {"a (2).py", 2}, {"a - Copy.py", 1}, {"a copy 3.py", 3}, {"a-4.py", 4}}) {
    const PlainPath plain = plain_path_of({.own_path = {name}, .site = CourseSite::canvas});
    EXPECT_EQ(std::pair(plain.parts[0], plain.copy), std::pair(std::string("a.py"), copy));
  }
  EXPECT_EQ(plain_path_of({.own_path = {"a-4.py"}}).parts[0], "a-4.py");
}

TEST(FileRoles, KnowsTestsByName) {
  for (const char* path : {"tests/a.py", "test_a.py", "a_test.go", "DartTest.java", "a.spec.js"})
    EXPECT_TRUE(is_named_as_test(split(path, '/'))) << path;
  for (const char* path : {"contest.py", "latest/a.py", "testing.c", "Fastest.java"})
    EXPECT_FALSE(is_named_as_test(split(path, '/'))) << path;
}

TEST(TypedAnswer, KeepsLinesAndIndentationHoweverTheEditorWroteThem) {
  for (const char* html : {"<html><body><p>if a &lt; b:</p>\n<p>&nbsp; &nbsp; go()</p></body></html>",
                           "<div>if a &lt; b:<br />\n    <span>go</span>()</div>",
                           "<h1>Title</h1><pre><code>if a &lt; b:\n    go()\n</code></pre>", "if a &lt; b:\n    go()"})
    EXPECT_EQ(typed_text_of(html), "if a < b:\n    go()\n") << html;
}

}  // namespace umpire
