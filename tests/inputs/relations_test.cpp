// Rules that reach past one value: fields of a text, items of another array, and the model's answer.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <chrono>
#include <set>

#include "declared.hpp"
#include "inputs/generate/enumerator.hpp"
#include "inputs/generate/generator.hpp"
#include "support/errors.hpp"

namespace umpire::inputs {
namespace {

using testing::HasSubstr;

bool matches_pattern(const Rules& rules, const std::string& text) { return !fault_in(rules, text + "\n"); }

size_t number_of_inputs(const std::string& shape, const std::string& written) {
  const Rules rules = declared(shape, written);
  Enumerator enumerator(rules);
  std::set<std::string> different;
  size_t count = 0;
  for (; const std::optional<Value> input = enumerator.next(SIZE_MAX); ++count)
    different.insert(text_of(rules, *input));
  EXPECT_EQ(different.size(), count);
  return count;
}

TEST(Fields, ARangeHasJustItsNumbers) {
  for (const auto& [least, most] : {std::pair{0, 0}, {1, 100}, {-120, 37}, {-9, -3}, {17, 1203}, {99, 101}}) {
    const Rules rules = declared("(string s)", fmt::format("s matches {{{}..{}}}", least, most));
    for (int number = -1300; number <= 1300; ++number)
      ASSERT_EQ(matches_pattern(rules, std::to_string(number)), least <= number && number <= most) << number;
    EXPECT_FALSE(matches_pattern(rules, "018"));
    EXPECT_FALSE(matches_pattern(rules, "-0"));
  }
  EXPECT_EQ(number_of_inputs("(string s)", "s matches {00..59}"), 60U);
  EXPECT_EQ(number_of_inputs("(string s)", "s matches x{hh:mm}"), 24U * 60);
}

TEST(Fields, ADateIsOneThatTheCalendarHas) {
  const Rules rules = declared("(string s)", "s matches {YYYY.MM.DD}");
  for (const int year : {1900, 2000, 2023, 2024}) {
    for (unsigned month = 0; month <= 13; ++month) {
      for (unsigned day = 0; day <= 32; ++day) {
        const std::string date = fmt::format("{}.{:02}.{:02}", year, month, day);
        const std::chrono::year_month_day real{std::chrono::year(year), std::chrono::month(month),
                                               std::chrono::day(day)};
        ASSERT_EQ(matches_pattern(rules, date), real.ok()) << date;
      }
    }
  }
  EXPECT_FALSE(matches_pattern(rules, "2024x01x01"));
}

TEST(Fields, AnUnknownOneIsRefused) {
  EXPECT_THROW(declared("(string s)", "s matches [a-z]{1..3}"), UserError);
  for (const char* field : {"{9..1}", "{HH:MM}", "{00..5}", "{-05..05}", "a{1..}"})
    EXPECT_THAT([&] { declared("(string s)", std::string("s matches ") + field); },
                testing::ThrowsMessage<UserError>(HasSubstr("or a field as")));
}

TEST(ItemsOfAnotherArray, AreChecked) {
  const Rules among = declared("(int[] a, int[] b)", "a in b");
  EXPECT_EQ(fault_text(among, "[2,2,1]\n[1,2]\n"), "");
  EXPECT_THAT(fault_text(among, "[2,3]\n[1,2]\n"), HasSubstr("a[1] = 3"));
  const Rules part = declared("(string[] a, string[] b)", "part_of(a, b)");
  EXPECT_EQ(fault_text(part, "[\"y\",\"x\",\"x\"]\n[\"x\",\"y\",\"x\"]\n"), "");
  EXPECT_NE(fault_text(part, "[\"y\",\"y\"]\n[\"x\",\"y\",\"x\"]\n"), "");
  EXPECT_NE(fault_text(declared("(int x)", "x not in [3, 5]"), "5\n"), "");
  EXPECT_THROW(declared("(string[] a, int[] b)", "a in b"), UserError);
}

TEST(ItemsOfAnotherArray, AreListedOnceEach) {
  const std::string two = "len(a) == 2\nlen(b) == 2\n1 <= b[i] <= 3\n";
  // Three of the nine b have one value twice.
  EXPECT_EQ(number_of_inputs("(int[] a, int[] b)", two + "a[i] in b"), 3U * 1 + 6 * 4);
  EXPECT_EQ(number_of_inputs("(int[] a, int[] b)", two + "part_of(a, b)"), 3U * 1 + 6 * 2);
  EXPECT_EQ(number_of_inputs("(int[] a, int[] b)", two + "a[i] in b\ndistinct(a)"), 6U * 2);
  EXPECT_EQ(number_of_inputs("(int[] a, int[] b)", two + "1 <= a[i] <= 3\na[i] not in b"), 3U * 4 + 6 * 1);
}

TEST(RulesOnTheResult, SeeTheInputAndTheAnswer) {
  for (const char* shape : {"(int n)", "n"}) {
    const Rules rules = declared(shape, "1 <= n <= 9\n0 <= result < n");
    EXPECT_EQ(fault_text(rules, "3\n"), "");
    EXPECT_FALSE(fault_in_result(rules, "3\n", "2\n"));
    EXPECT_THAT(fault_in_result(rules, "3\n", "-1\n").value_or("").english(), HasSubstr("result = -1"));
    EXPECT_TRUE(fault_in_result(rules, "3\n", "3\n"));
  }
  EXPECT_FALSE(declared("(int result)", "1 <= result <= 9").with_result);
}

TEST(ALoneValue, ComesAnywhere) {
  const Rules rules = declared("(string s)", "s matches [.#S]{100}\ncount(s[i] == 'S') == 1");
  Generator generator(rules);
  size_t late = 0;
  for (uint64_t seed = 1; seed <= 40; ++seed) {
    const std::optional<Generated> made = generator.make({100, kHuge, Shape::uniform, true}, seed);
    late += made && text_of(rules, made->input).find('S') >= 50 ? 1 : 0;
  }
  EXPECT_THAT(late, testing::AllOf(testing::Gt(10U), testing::Lt(30U)));
}

}  // namespace
}  // namespace umpire::inputs
