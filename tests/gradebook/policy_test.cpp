#include <gmock/gmock.h>

#include "gradebook/mistakes.hpp"
#include "gradebook/policy/adjustments.hpp"
#include "gradebook/roster/sheet_dates.hpp"
#include "gradebook/sheet/raw_table.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

Policy policy_of(const std::string& text) {
  ProblemNames names;
  names.add({"sum"});
  Policy policy = parse_policy(Yaml::parse("format: 1\n" + text, "p.yaml"), names, {100});
  find_students(policy, ClassList({}, parse_roster("name,id\nRed,1\nBlue,2\nBlue,3\n")));
  return policy;
}

AttemptFacts attempt_at(const char* time, double score, Precedence precedence = {}) {
  return {.arrival = {parse_clock_time(time)}, .score = score, .precedence = precedence};
}

PolicyGrade grade_under(const std::string& text, const std::vector<AttemptFacts>& attempts) {
  return settle(policy_of(text), 0, 0, 100, attempts).grade;
}

}  // namespace

TEST(SheetDates, ReadsMoodlesDatesInTheSheetsLanguage) {
  for (const char* text :
       {"2026-03-02 22:11", "Monday, 2 March 2026, 10:11 PM", "Montag, 2. März 2026, 22:11",
        "월요일, 2 3월 2026, 10:11 오후", "2026년 3월 02일(월요일), 오후 10:11", "lunes, 2 de marzo de 2026, 22:11",
        "March 2, 2026 10:11pm", "mandag, 2. marts 2026, 22.11", "maanantai, 2. maaliskuuta 2026, 22:11",
        "2026年 03月 2日(月曜日) 22:11", "lundi 2 mars 2026, 22:11", "segunda-feira, 2 mar. 2026, 22:11",
        "понедельник, 2 марта 2026, 22:11", "2026년 3월 2일 월요일, PM 10:11"})
    EXPECT_EQ(SheetDates().read(text).value_or(ClockTime{}).seconds, 1772489460) << text;
  EXPECT_EQ(SheetDates().read("maanantai, 2. marraskuuta 2026, 12:00").value_or(ClockTime{}).seconds, 1793620800);
}

TEST(SheetDates, RefusesWhatIsInDoubt) {
  SheetDates dates;
  // The last is in October in Croatian, and in November in Polish.
  for (const char* text : {"-", "3/2/2026 10:11", "2026-02-30 10:00", "2026-03-02 25:00", "2 March 2026",
                           "2 Marchember 2026, 10:11", "2 listopada 2026, 10:11"})
    EXPECT_FALSE(dates.read(text)) << text;
}

TEST(Policy, AnExtensionNeverShortensTheTime) {
  const std::string late = "late: {penalty: 10%, per: day}\nextensions: [{student: Red, until: 2026-03-03}]\n";
  EXPECT_EQ(grade_under(late + "deadline: 2026-03-09", {attempt_at("2026-03-08 10:00", 100)}).score, 100);
  EXPECT_EQ(grade_under(late + "deadline: 2026-03-09", {attempt_at("2026-03-10 10:00", 100)}).score, 90);
  EXPECT_EQ(grade_under(late, {attempt_at("2026-03-08 10:00", 100)}).score, 100);
}

TEST(Policy, LatenessIsUnknownBesideAnExtensionThatCannotBeRead) {
  AttemptFacts attempt = attempt_at("2026-03-05 10:00", 100);
  attempt.arrival.extension.is_unread = true;
  const Settlement settled = settle(policy_of("deadline: 2026-03-02\nlate: {penalty: 10%}"), 0, 0, 100, {attempt});
  EXPECT_TRUE(settled.is_undated);
  EXPECT_EQ(settled.grade.score, 100);
}

TEST(Policy, TakesAPenaltyForEachDayBegun) {
  const std::string rules = "deadline: 2026-03-02 23:59 +09:00\nlate: {penalty: 10%, per: day, at_most: 25%}\n";
  for (const auto& [time, score] : {std::pair("2026-03-02 23:59:59", 80),
                                    {"2026-03-03 00:00", 72},
                                    {"2026-03-02 15:00 Z", 72},
                                    {"2026-03-03 23:59", 72},
                                    {"2026-03-04 00:00", 64},
                                    {"2026-04-01 00:00", 60}})
    EXPECT_EQ(grade_under(rules, {attempt_at(time, 80)}).score, score) << time;
  EXPECT_EQ(grade_under(rules + "extensions: [{student: Red, days: 1}]", {attempt_at("2026-03-04 00:00", 80)}).score,
            72);
  EXPECT_EQ(
      grade_under(rules + "extensions: [{student: 1, until: 2026-03-04}]", {attempt_at("2026-03-04 20:00", 80)}).score,
      80);
}

TEST(Policy, ADownloadsOwnTimeMakesNobodyLate) {
  const Policy policy = policy_of("deadline: 2026-03-02\nlate: {penalty: 10%}");
  const auto settled = [&](const Arrival& arrival) { return settle(policy, 0, 0, 100, {{arrival, 100}}); };
  EXPECT_TRUE(settled({{}, 1'800'000'000, true}).is_undated);
  EXPECT_EQ(settled({{}, 1'800'000'000, true}).grade.score, 100);
  EXPECT_FALSE(settled({{}, 1'700'000'000, true}).is_undated);
  EXPECT_FALSE(settled({{}, 1'800'000'000, true, false}).is_undated);
  EXPECT_EQ(settled({{}, 1'800'000'000, true, true}).grade.score, 90);
  EXPECT_EQ(settled({{}, 1'800'000'000, false}).grade.score, 90);
}

TEST(Policy, AnExtensionOnTheSiteCountsUnlessThePolicyGivesOne) {
  const std::string rules = "deadline: 2026-03-02\nlate: {penalty: 10%, per: day}\n";
  const auto score_at = [](const std::string& policy, const char* time) {
    AttemptFacts attempt = attempt_at(time, 100);
    attempt.arrival.extension.until = parse_clock_time("2026-03-06 23:59");
    return grade_under(policy, {attempt}).score;
  };
  EXPECT_EQ(score_at(rules, "2026-03-05 10:00"), 100);
  EXPECT_EQ(score_at(rules, "2026-03-07 10:00"), 90);
  EXPECT_EQ(score_at(rules + "extensions: [{student: Red, days: 1}]", "2026-03-05 10:00"), 100);
}

TEST(Policy, AStatedTimeHoldsForAllFilesThatCameTogether) {
  const std::string rules = "deadline: 2026-03-02\nlate: {penalty: 50%}\nhanded_in: [{student: Red, at: 2026-03-07}]";
  EXPECT_EQ(grade_under(rules, {attempt_at("2026-03-01", 100), attempt_at("2026-03-01", 0)}).score, 50);
}

TEST(Policy, ChoosesTheAttempt) {
  const std::vector<AttemptFacts> attempts = {attempt_at("2026-03-01", 70, {2}), attempt_at("2026-03-02", 40, {1}),
                                              attempt_at("2026-03-03", 100)};
  const std::string rules = "deadline: 2026-03-02\nlate: {penalty: 50%}\nattempt: ";
  for (const auto& [choice, score] : {std::pair("last", 50), {"best", 70}, {"last_on_time", 40}})
    EXPECT_EQ(grade_under(rules + choice, attempts).score, score) << choice;
}

TEST(Policy, TheAdjustmentsLeadFromTheRawScoreToThePoints) {
  AttemptFacts attempt = attempt_at("2026-03-03", 0);
  attempt.passed = 3;
  attempt.cases = 4;
  const std::string rules = "credit: each_case\nweights: {sum: 20}\ndeadline: 2026-03-02\nlate: {penalty: 20%}\n";
  const PolicyGrade grade = grade_under(rules + "scores: [{student: Red, score: 13, reason: appeal}]", {attempt});
  std::vector<double> steps;
  for (const Adjustment& adjustment : grade.adjustments) steps.push_back(adjustment.points);
  EXPECT_THAT(steps, testing::ElementsAre(75, -60, -3, 1));
  EXPECT_EQ(grade.score, 13);
}

TEST(Policy, RefusesWhatCouldChangeAGradeByMistake) {
  for (const auto& [text, said] : {std::pair("dedline: 2026-03-02", "p.yaml:2: `dedline`: is not a known key"),
                                   {"deadline: 3/2/2026", "Write it as 2026-03-02"},
                                   {"late: {penalty: 0.1}", "from 0% to 100%"},
                                   {"weights: {other: 1}", "not among the problems"},
                                   {"scores: [{student: Red, score: 5}]", "lacks `reason`"},
                                   {"scores: [{student: Red, score: 500, reason: x}]", "from 0 to 100"},
                                   {"extensions: [{student: Blue, days: 1}]", "Blue (2); Blue (3)"},
                                   {"extensions: [{student: Green, days: 1}]", "nobody in the class"}})
    EXPECT_THAT([&own = text] { policy_of(own); }, testing::ThrowsMessage<UserError>(testing::HasSubstr(said)));
}

TEST(RawTable, ChangesOneCellAndNoOtherByte) {
  const std::string text = "a;b;c\r\n\r\n\"x;\r\n\"\"y\";; 5\"\r\n\"z\";\"old\";\r\n";
  RawTable table(text);
  ASSERT_TRUE(table.set({3, {"", "", ""}, {}, true, ';'}, 1, "1,5"));
  ASSERT_TRUE(table.set({5, {"", "", ""}, {}, true, ';'}, 1, "2"));
  EXPECT_FALSE(table.set({1, {"", ""}, {}, true, ';'}, 1, "3"));
  EXPECT_EQ(table.bytes(), "a;b;c\r\n\r\n\"x;\r\n\"\"y\";1,5; 5\"\r\n\"z\";\"2\";\r\n");
}

Failures failing(const std::string& student, const std::string& tests, Verdict verdict = Verdict::WA) {
  Failures failures{student, "sum"};
  for (const char test : tests) {
    failures.inputs[{test}] = verdict;
    failures.examples[{test}] = {std::string(test - 'a' + 1, 'x')};
  }
  return failures;
}

TEST(Mistakes, ACrashIsNotTheSameMistakeAsAWrongAnswer) {
  const std::vector<Mistake> found =
      group_mistakes({failing("1", "abc", Verdict::RTE), failing("2", "abc"), failing("3", "abc")});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].students, (Strings{"2", "3"}));
}

TEST(Mistakes, GroupsThoseThatFailNearlyAlike) {
  const std::vector<Mistake> found = group_mistakes(
      {failing("1", "ab"), failing("2", "bcdef"), failing("3", "cdef"), failing("4", ""), failing("5", "bcdef")});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].students, (Strings{"2", "5", "3"}));
  EXPECT_EQ(found[0].example_case, "c");
  EXPECT_EQ(found[1].cases, (Strings{"a", "b"}));
}

TEST(Policy, OfFilesThatCameTogetherTheBestCountsButAFallbackOnlyAgainstAZero) {
  const auto counted = [](double first, double second, bool is_fallback) {
    return grade_under("", {attempt_at("", first, {.is_fallback = is_fallback}), attempt_at("", second)}).score;
  };
  EXPECT_EQ(counted(100, 40, false), 100);
  EXPECT_EQ(counted(100, 40, true), 40);
  EXPECT_EQ(counted(100, 0, true), 100);
}

}  // namespace umpire
