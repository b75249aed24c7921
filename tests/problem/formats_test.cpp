#include "problem/formats/formats.hpp"

#include <gmock/gmock.h>

#include "problem/settings.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "task/declaration.hpp"

namespace umpire {
namespace {

class Formats : public testing::Test {
 protected:
  Problem loaded(const PackageFormat& format, const Files& files) {
    const fs::path folder = top_.path() / ("p" + std::to_string(++count_));
    write_files(folder, files);
    EXPECT_EQ(&format_of(folder), &format);
    return load_problem(folder.string());
  }

  Problem with_settings(const std::string& settings) {
    return loaded(kIcpcFormat, {{"problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 3}"},
                                {"umpire.yaml", settings},
                                {"data/secret/1.in", "1\n"},
                                {"data/secret/1.ans", "1\n"}});
  }

 private:
  TempFolder top_;
  int count_ = 0;
};

TEST_F(Formats, EachKnowsItsOwnFolder) {
  EXPECT_EQ(loaded(kBareFormat, {{"1.in", "1"}, {"1.out", "2"}, {"2.in", "3"}, {"2.out", "4"}}).cases.size(), 2U);
  EXPECT_EQ(loaded(kDmojFormat, {{"init.yml", "test_cases: [{in: a, out: b, points: 5}]"}, {"a", "1"}, {"b", "2"}})
                .cases.size(),
            1U);
  EXPECT_EQ(with_settings("").cases.size(), 1U);
}

TEST_F(Formats, ATaskSurvivesItsSettings) {
  for (const char* text : {"TreeNode f(ListNode[] a)", "void f(int[] a, char[][] b)",
                           "class A { A(int n); void f(string s); int[] g(); }"})
    EXPECT_EQ(with_settings(task_settings(parse_task(text))).task.text(), parse_task(text).text());
  EXPECT_EQ(with_settings(task_settings(parse_task("void f(int[] a, char[][] b)", "b"))).task.result().name(),
            "char[][]");
}

TEST_F(Formats, AClassWithoutMethodsIsRefused) { EXPECT_THROW(with_settings("class: {name: A}"), UserError); }

}  // namespace
}  // namespace umpire
