#include "diagnose/output_form.hpp"

#include <gmock/gmock.h>

namespace umpire {
namespace {

std::string form_said(std::string_view expected, std::string_view actual, std::string_view input = "") {
  return fault_of_form({input, expected, actual}).value_or(Diagnosis{}).message.english();
}

std::string width_said(std::string_view expected, std::string_view actual) {
  return fault_of_width({"", expected, actual}).value_or(Diagnosis{}).message.english();
}

TEST(OutputForm, NamesEachWayToWriteTheRightValuesWrongly) {
  using testing::HasSubstr;
  EXPECT_THAT(form_said("1 2\n", "12\n"), HasSubstr("spaces"));
  EXPECT_THAT(form_said("YES\n", "Yes\n"), HasSubstr("case"));
  EXPECT_THAT(form_said("3\n", "3.0\n"), HasSubstr("1.0"));
  EXPECT_THAT(form_said("12345678\n", "1.23457e+07\n"), HasSubstr("scientific"));
  EXPECT_THAT(form_said("1 2\n", "[1, 2]\n"), HasSubstr("brackets"));
  EXPECT_THAT(form_said("7\n", "Enter n: 7\n"), HasSubstr("`Enter n:`"));
  EXPECT_THAT(form_said("7\n8\n", "7\ni = 3\n8\n"), HasSubstr("`i = 3`"));
  EXPECT_THAT(form_said("40 70\n", "70 40\n", "110"), HasSubstr("order"));
}

TEST(OutputForm, SaysNothingOfWrongValues) {
  EXPECT_EQ(form_said("7\n", "17\n"), "");
  EXPECT_EQ(form_said("7\n", "3 7\n"), "");
  EXPECT_EQ(form_said("leap year\n", "not a leap year\n"), "");
  EXPECT_EQ(form_said("007\n", "7\n"), "");
  EXPECT_EQ(form_said("POSSIBLE\n", "IMPOSSIBLE\n"), "");
  EXPECT_EQ(form_said("40 70\n", "70 40\n", "70 40"), "") << "Sorting is the task.";
}

TEST(OutputForm, MakesWhiteSpaceVisible) {
  const Diagnosis found = fault_of_form({"", "1 2\n", "1\t2 \r\n"}).value_or(Diagnosis{});
  EXPECT_THAT(found.values, testing::ElementsAre(std::pair{"expected", "1·2⏎"}, std::pair{"actual", "1→2·␍⏎"}));
}

TEST(OutputWidth, KnowsANumberThatWasWrappedOrRounded) {
  using testing::HasSubstr;
  EXPECT_THAT(width_said("2147483648", "-2147483648"), HasSubstr("32 bits"));
  EXPECT_THAT(width_said("1 18446744073709551621", "1 5"), HasSubstr("64 bits"));
  EXPECT_THAT(width_said("9007199254740993", "9007199254740992"), HasSubstr("rounded"));
  EXPECT_EQ(width_said("2147483648", "2147483647"), "");
  EXPECT_EQ(width_said("1099511627776", "0"), "");
  EXPECT_FALSE(fault_of_width({"", "9007199254740993", "9007199254740992"}, {.may_round = false}));
  EXPECT_EQ(width_said("123456789012345678", "123456789012345679"), "") << "No double is that number.";
}

TEST(LateDifference, IsShownOnlyBeyondWhatAReportShows) {
  std::string same;
  for (int i = 0; i < 99; ++i) same += "1\n";
  EXPECT_THAT(late_difference({"", same + "2\n", same + "3\n"}).value_or(Diagnosis{}).message.english(),
              testing::HasSubstr("line 100"));
  EXPECT_FALSE(late_difference({"", "1\n2\n", "1\n3\n"}));
}

}  // namespace
}  // namespace umpire
