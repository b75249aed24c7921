#include "hosting/record.hpp"

#include <gmock/gmock.h>

#include "hosting/scoreboard.hpp"
#include "practice/practice.hpp"

namespace umpire {
namespace {

TEST(HostRecord, ThePhaseFollowsTheClock) {
  HostRecord record;
  EXPECT_EQ(record.phase_at(50), Phase::waiting);
  record.began_at = 100;
  record.ends_at = 160;
  EXPECT_EQ(record.phase_at(159.999), Phase::running);
  EXPECT_FALSE(record.session_of(0, 159.999).ended_at);
  EXPECT_EQ(record.phase_at(160), Phase::ended);
  EXPECT_EQ(record.session_of(0, 500).seconds_used(), 60);
}

TEST(HostRecord, ANameCannotPassForAnother) {
  HostRecord record;
  record.admit("  Team   가 ", "token");
  EXPECT_EQ(record.participants.at(0).name, "Team 가");
  for (const std::string& name :
       Strings{"team가", "Ｔｅａｍ-가", "Team \u1100\u1161", "", "...", "a\u200bb", "a\x1b[2J", std::string(41, 'a')})
    EXPECT_THROW(record.admit(name, "other"), UserError) << name;
}

TEST(HostRecord, ALaterRosterKeepsEveryonesLink) {
  HostRecord record = HostRecord::fresh("");
  record.enrol({{"가온", "1"}});
  const std::string token = record.participants.at(0).token;
  record.enrol({{"가온", "2"}, {"가온", "1"}});
  ASSERT_EQ(record.participants.size(), 2);
  EXPECT_EQ(record.participants[0].token, token);
  EXPECT_EQ(record.participants[1].name, "가온 (2)");
  EXPECT_EQ(record.join_token, "");
}

TEST(HostRecord, ARosterIsCorrectedButNobodysWorkIsDropped) {
  HostRecord record = HostRecord::fresh("");
  record.enrol({{"다솜", "3"}, {"가옹", "1"}, {"나래", "22"}});
  const std::vector<Participant> before = record.participants;
  const Messages warnings = record.enrol({{"가온", "1"}, {"나래", "2"}});
  ASSERT_EQ(warnings.size(), 3);
  EXPECT_EQ(warnings[0].english(), "the link and the work of 가옹 1 now belong to 가온 1");
  EXPECT_THAT(warnings[2].english(), testing::EndsWith("no longer work: 다솜"));
  ASSERT_EQ(record.participants.size(), 2);
  EXPECT_EQ(record.participants[0].name + record.participants[0].token, "가온" + before[1].token);
  EXPECT_EQ(record.participants[1].id + record.participants[1].token, "2" + before[2].token);
  record.began_at = 1;
  EXPECT_THAT(record.enrol({{"나래", "2"}}).at(0).english(), testing::EndsWith("has begun: 가온"));
  EXPECT_EQ(record.participants.size(), 2);
}

TEST(HostRecord, ARepeatedIdGivesNobodyAnothersLink) {
  HostRecord record = HostRecord::fresh("");
  record.enrol({{"가온", "7"}, {"나래", "7"}});
  record.began_at = 1;
  const std::vector<Participant> before = record.participants;
  record.enrol({{"다솜", "7"}, {"가온", "7"}, {"나래", "7"}});
  record.enrol({{"라온", "7"}, {"다솜", "7"}, {"나래", "7"}});
  for (size_t i = 0; i < before.size(); ++i)
    EXPECT_EQ(record.participants[i].name + record.participants[i].token, before[i].name + before[i].token);
  EXPECT_EQ(record.participants.size(), 4);
}

TEST(HostRecord, ANewNamesakeWithNothingToTellThemApartIsRefused) {
  HostRecord record = HostRecord::fresh("");
  record.enrol({{"가온"}, {"가온"}});
  EXPECT_TRUE(record.enrol({{"나래"}, {"가온"}, {"가온"}}).empty());
  EXPECT_THROW(record.enrol({{"가온"}, {"가온"}, {"가온"}}), UserError);
}

TEST(HostRecord, TheClassSeesNoStudentNumber) {
  HostRecord record = HostRecord::fresh("");
  record.enrol({{"가온", "20261"}, {"가온", "20262"}, {"나래", "20263"}, {"20264", "20264"}});
  Strings names;
  for (size_t i = 0; i < 4; ++i) names.push_back(record.public_name(i));
  EXPECT_EQ(names, (Strings{"가온 #1", "가온 #2", "나래", "#4"}));
}

std::vector<Attempt> timeline_of(const std::vector<std::tuple<std::string, double, Verdict, double>>& made) {
  std::vector<Attempt> attempts;
  attempts.reserve(made.size());
  for (const auto& [problem, seconds, verdict, score] : made)
    attempts.push_back({attempts.size() + 1, problem, seconds, false, false, verdict, score});
  mark_those_that_count(attempts);
  return attempts;
}

TEST(Scoreboard, EqualTotalsGoByWhoReachedThemFirst) {
  using enum Verdict;
  const std::vector<Standing> standings = standings_of({
      timeline_of({{"a", 5, SKIP, 0}}),
      timeline_of({{"a", 20, AC, 100}}),
      timeline_of({{"a", 10, AC, 100}, {"a", 30, AC, 100}, {"b", 40, WA, 0}}),  // Trying again costs nothing.
      timeline_of({{"a", 50, WA, 60}, {"b", 60, WA, 60}, {"a", 70, CE, 0}}),
      timeline_of({{"a", 1, WA, 0}}),
  });
  std::vector<std::tuple<size_t, size_t, double>> shown;
  shown.reserve(standings.size());
  for (const Standing& one : standings) shown.emplace_back(one.rank, one.participant, one.total);
  EXPECT_EQ(shown, (decltype(shown){{1, 3, 120}, {2, 2, 100}, {3, 1, 100}, {4, 0, 0}, {4, 4, 0}}));
  EXPECT_EQ(standings[3].cells.at("a").ungraded, 1);
}

}  // namespace
}  // namespace umpire
