#include "report/result_html.hpp"

#include <gmock/gmock.h>

#include "report/difference.hpp"

namespace umpire {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string bracketed(std::string_view text, std::string_view other) {
  std::string shown;
  for (const auto& [piece, differs] : with_differences(text, other)) shown += differs ? "<" + piece + ">" : piece;
  return shown;
}

TEST(Differences, AreTheWrongValuesOrElseTheStretchThatDoesNotMatch) {
  EXPECT_EQ(bracketed("[1,20,3,4]", "[1,21,3,5]"), "[1,<20>,3,<4>]");
  EXPECT_EQ(bracketed("[1,2,2,3]", "[1,2,3]"), "[1,2,<2,>3]");
  EXPECT_EQ(bracketed("가 나 \nb\nc\n", "가 다\nb"), "가 <나>\nb\n<c>");
  EXPECT_EQ(bracketed("1", "1 2"), "1");
}

TEST(ResultHtml, KeepsEveryTextOfAUsersAsText) {
  const Locale locale;
  ResultHtml html(locale);
  const std::string markup = "<img src=x>\"";
  const Evidence evidence{markup, markup, markup + "1", "> " + markup, markup, markup, false, {markup, markup, markup}};
  Result result{.verdict = Verdict::JE, .message = markup, .notes = {markup}, .groups = {{markup}}};
  result.cases = {{.name = markup + "/1", .verdict = Verdict::AC, .metrics = {{markup, 1}}}};
  result.diagnosis = {
      .message = markup, .line = {markup, 1, markup}, .error = markup, .values = {{markup, markup}}, .input = markup};
  for (const std::string& part : {html.evidence(Verdict::WA, markup, evidence, {markup}), html.remarks(result),
                                  html.groups(result), html.figures(result)})
    EXPECT_THAT(part, testing::AllOf(HasSubstr("&lt;img"), Not(HasSubstr("<img")), Not(HasSubstr("x&gt;\""))));
}

TEST(ResultHtml, ShowsACauseOnlyWhereThereIsOne) {
  const Locale locale;
  ResultHtml html(locale);
  Result result{.verdict = Verdict::RTE};
  EXPECT_THAT(html.remarks(result), Not(HasSubstr("diagnosis")));
  result.diagnosis = {.message = "It divides by zero.", .line = {"a.py", 3, "n / z"}, .values = {{"z", "0"}}};
  EXPECT_THAT(html.remarks(result), testing::AllOf(HasSubstr("by zero."), HasSubstr("a.py:3"), HasSubstr("z =")));
}

TEST(ResultHtml, NamesTheArgumentsOnlyIfThereIsALineForEach) {
  const Locale locale;
  ResultHtml html(locale);
  EXPECT_THAT(html.evidence(Verdict::WA, "", Evidence{"1\n[2]\n"}, {"n", "a"}), HasSubstr("n = 1\na = [2]"));
  EXPECT_THAT(html.evidence(Verdict::WA, "", Evidence{"1…"}, {"n", "a"}), Not(HasSubstr("n = ")));
}

}  // namespace
}  // namespace umpire
