#include "problem/comparison.hpp"

#include <gtest/gtest.h>

#include <random>

#include "../typed.hpp"
#include "problem/references.hpp"

namespace umpire {
namespace {

bool accepts(const std::string& expected, const std::string& actual, const Strings& flags = {}) {
  return !difference_in_tokens(expected, actual, ComparisonRules(flags));
}

TEST(DefaultValidator, FollowsItsFlags) {
  EXPECT_TRUE(accepts("Yes", "yES"));
  EXPECT_FALSE(accepts("Yes", "yES", {"case_sensitive"}));
  EXPECT_FALSE(accepts("a b\n", "a  b\n", {"space_change_sensitive"}));
  EXPECT_FALSE(accepts("1", "1.0"));
  EXPECT_TRUE(accepts("1000", "1000.5", {"float_relative_tolerance", "1e-3"}));
  EXPECT_FALSE(accepts("1000", "1000.5", {"float_absolute_tolerance", "1e-3"}));
  EXPECT_FALSE(accepts("1e308", "-1e308", {"float_tolerance", "0.5"}));
}

TEST(DefaultValidator, IgnoresAnySpacingButNoChangeOfToken) {
  std::mt19937 random(3);
  const Strings spaces = {" ", "\n", "\r\n", "\t ", " \n\n"};
  const auto spaced = [&](const Strings& tokens) {
    std::string text;
    for (const std::string& token : tokens) text += token + spaces[random() % spaces.size()];
    return text;
  };
  for (int round = 0; round < 1000; ++round) {
    Strings tokens(1 + random() % 5);
    for (std::string& token : tokens) token = std::to_string(random() % 100);
    const std::string expected = spaced(tokens);
    EXPECT_TRUE(accepts(expected, " " + spaced(tokens)));
    EXPECT_FALSE(accepts(expected, expected + "0"));
    tokens[random() % tokens.size()] += random() % 2 == 0 ? "1" : " 1";
    EXPECT_FALSE(accepts(expected, spaced(tokens)));
  }
}

TEST(FunctionResults, AreComparedAsValues) {
  const ComparisonRules rules;
  EXPECT_FALSE(difference_in_value(typed("int", 1), "[1, 2]\n", "[1,2]\n", rules, false));
  EXPECT_TRUE(difference_in_value(typed("string", 0), "a b\n", "A b\n", rules, false));
  EXPECT_TRUE(difference_in_value(typed("string", 0), "a b\n", "a b \n", rules, false));
  EXPECT_TRUE(difference_in_value(typed("int", 0), "37\n", "\"37\"\n", rules, false));
}

TEST(Globs, StayWithinAFolderAndCoverWhatIsBelow) {
  EXPECT_TRUE(glob_pattern("accepted").found_in("accepted/a.py"));
  EXPECT_TRUE(glob_pattern("*/{a,b}.py").found_in("accepted/b.py"));
  EXPECT_FALSE(glob_pattern("*.py").found_in("accepted/a.py"));
  EXPECT_FALSE(glob_pattern("accepted/a").found_in("accepted/a.py"));
}

TEST(Comparison, ExactSpacingForgivesOnlyWhatTrails) {
  ComparisonRules rules({"case_sensitive", "float_tolerance", "1e-6"});
  rules.spacing = Spacing::exact;
  for (const char* output : {" 1 2\n\n3", " 1 2 \t\r\n \n3.0000001 \n\n"})
    EXPECT_FALSE(difference_in_tokens(" 1 2\n\n3\n", output, rules)) << output;
  for (const char* output : {"1 2\n\n3", " 1  2\n\n3", " 1\n2\n\n3", " 1 2\n3", "\n 1 2\n\n3", " 1 2\n\n 3", " 1 2"})
    EXPECT_TRUE(difference_in_tokens(" 1 2\n\n3\n", output, rules)) << output;
}

TEST(Comparison, CountedSpacingTakesALinesEndForASpace) {
  ComparisonRules rules;
  rules.spacing = Spacing::counted;
  for (const char* output : {"1 2\n\n3", "1\n2\n\n3 \n\n", "1 \n2  3"})
    EXPECT_FALSE(difference_in_tokens("1 2\n\n3\n", output, rules)) << output;
  for (const char* output : {" 1 2\n\n3", "1  2\n\n3", "1 2\n3", "1 2\n\n 3", "\n1 2\n\n3"})
    EXPECT_TRUE(difference_in_tokens("1 2\n\n3\n", output, rules)) << output;
}

TEST(Comparison, AToleranceIsOnlyForTheMethodsThatReturnRealNumbers) {
  const Task task{MethodsTask{{"Bag"}, {{"size", {}, typed("int")}, {"mean", {}, typed("double")}}}};
  const auto difference = [&](std::string_view actual) {
    return difference_in_output(task, "[\"Bag\",\"size\",\"mean\"]\n[[],[],[]]\n", "[null,2,2]\n", actual,
                                ComparisonRules({"float_tolerance", "0.01"}), false)
        .value_or("")
        .english();
  };
  EXPECT_EQ(difference("[null, 2.0, 2.001]"), "");
  EXPECT_EQ(difference("[null,2.001,2]"), "call 2: expected 2, got 2.001");
  EXPECT_EQ(difference("[null,2,2.5]"), "call 3: expected 2, got 2.5");
  EXPECT_NE(difference("[null,2]"), "");
}

}  // namespace
}  // namespace umpire
