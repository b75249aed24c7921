#include "task/calls.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "task/declaration.hpp"
#include "task/driver_protocol.hpp"

namespace umpire {
namespace {

const char* const kWords = "class Words { Words(int room); void add(string word, int[] places); int size(); }";

TEST(Calls, SurviveTheirText) {
  const Task task = parse_task(kWords);
  const std::string text = "[\"Words\",\"add\",\"size\"]\n[[2],[\"a],[\",[1,2]],[]]\n";
  std::vector<MethodCall> calls;
  ASSERT_FALSE(read_calls(*task.as<MethodsTask>(), text, calls));
  EXPECT_THAT(calls.at(1).arguments, testing::ElementsAre("\"a],[\"", "[1,2]"));
  EXPECT_EQ(text_of_calls(calls), text);
}

TEST(Calls, ThatDoNotFitTheClassAreRefused) {
  const Task task = parse_task(kWords);
  for (const char* text :
       {"[]\n[]", "[\"size\"]\n[[]]", "[\"Words\",\"pop\"]\n[[1],[]]", "[\"Words\",\"size\"]\n[[1]]",
        "[\"Words\"]\n[[]]", "[\"Words\",\"add\"]\n[[1],[7,[]]]", "[\"Words\",\"Words\"]\n[[1],[1]]"})
    EXPECT_TRUE(fault_in_arguments(task, text)) << text;
}

TEST(Tasks, AFunctionThatReturnsNothingIsJudgedByWhatItCanChange) {
  EXPECT_EQ(parse_task("void f(int k, int[] a, char[][] b)").result().name(), "int[]");
  EXPECT_EQ(parse_task("void f(int k, int[] a, char[][] b)", "b").result().name(), "char[][]");
  EXPECT_THROW(parse_task("void f(int k, string s)"), UserError);
}

}  // namespace
}  // namespace umpire
