#include "gradebook/roster/class_list.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace umpire {
namespace {

Origin from_moodle(const std::string& name, const std::string& number, const std::string& assignment = "") {
  return {.student = name, .site = CourseSite::moodle, .account = number, .assignment = assignment};
}

std::vector<size_t> places_of(const std::vector<Origin>& origins, const std::string& roster) {
  const ClassList list(origins, parse_roster(roster));
  std::vector<size_t> places;
  places.reserve(origins.size());
  for (const Origin& origin : origins) places.push_back(list.student_of(origin).value_or(99));
  return places;
}

using Places = std::vector<size_t>;

}  // namespace

TEST(ClassList, MatchesNamesHoweverTheyAreWritten) {
  const std::string roster =
      "First name,Last name,ID number,GitHub\nRéd Ø,Müller,20261,octo\n철수,김,20262,\n철수,김,20263,\n";
  for (const char* name :
       {"muellerredo", "octo", "MULLER, Red O", "R. Müller", "Group A-Red O Muller", "x_20261_final"})
    EXPECT_EQ(places_of({{name}}, roster), Places{0}) << name;
  EXPECT_EQ(places_of({{"20263_김철수"}}, roster), Places{2});
  for (const char* name : {"김철수", "Müller", "B. Müller"}) EXPECT_EQ(places_of({{name}}, roster), Places{3}) << name;
}

TEST(ClassList, TheSitesIdComesBeforeTheName) {
  const std::string moodle =
      "Identifier,Full name,Grade\nParticipant 11,Red,\nParticipant 12,Red,\nParticipant 13,Blue,\n";
  EXPECT_EQ(places_of({from_moodle("Red", "12"), from_moodle("Red", "11"), from_moodle("Blue", "14")}, moodle),
            (Places{1, 0, 3}));
  EXPECT_EQ(places_of({from_moodle("Participant", "13")}, moodle), Places{2});
  const Origin renamed{.student = "blue", .site = CourseSite::canvas, .account = "71"};
  EXPECT_EQ(places_of({renamed}, "Student,ID,Section\nRed,71,A\nBlue,72,A\n"), Places{0});
}

TEST(ClassList, AnotherAssignmentsNumbersAreNotIds) {
  const std::string sheet = "Identifier,Full name,Grade\nParticipant 1,Red,\nParticipant 2,Blue,\n";
  const std::vector<Origin> origins = {from_moodle("Red", "2"), from_moodle("Blue", "1")};
  EXPECT_EQ(places_of(origins, sheet), (Places{0, 1}));
  EXPECT_EQ(ClassList(origins, parse_roster(sheet)).remarks().at(0).kind, "other_sheet");
  EXPECT_EQ(places_of({from_moodle("Green", "1")}, "id,name\n1,Red\n"), Places{1});
}

TEST(ClassList, NeverGuessesBetweenNamesakes) {
  const std::vector<Origin> two = {from_moodle("Red", "1"), from_moodle("Red", "2")};
  const ClassList list(two, parse_roster("name\nRed\n"));
  EXPECT_EQ(list.students().size(), 3U);
  EXPECT_EQ(list.doubles_of(1), Places{0});
  const std::vector<Origin> weeks = {from_moodle("Red", "1", "a"), from_moodle("Red", "2", "a"),
                                     from_moodle("Red", "3", "b"), from_moodle("Blue", "4", "a"),
                                     from_moodle("Blue", "5", "b")};
  EXPECT_EQ(places_of(weeks, ""), (Places{1, 2, 3, 0, 0}));
  EXPECT_EQ(ClassList(weeks, {}).doubles_of(3), (Places{1, 2}));
}

TEST(ClassList, AGivenNameOrASlipOfThePenIsADoubtAndNoMatch) {
  const Roster roster = parse_roster("name\nRed Leaf\nBlue Leaf\nStudent 1\n");
  for (const auto& [name, doubles] : {std::pair("Red", Places{0}),
                                      {"leaf", {0, 1}},
                                      {"Blu Leaf", {1}},
                                      {"Rad Leaf", {0}},
                                      {"Red Laef", {0}},
                                      {"Green Leaf", {}},
                                      {"Student 2", {}}})
    EXPECT_EQ(ClassList({{name}}, roster).doubles_of(3), doubles) << name;
}

TEST(Roster, TheHeadingRowIsNeverAStudent) {
  for (const char* text :
       {"Vorname,Nachname,E-Mail-Adresse\nRed,Leaf,r@example.edu", "Etunimi;Sukunimi;Osoite\nRed;Leaf;r@example.edu",
        "Tunniste,Koko nimi,Arvosana,Enintään\nOsallistuja 4,Red Leaf,,\"10,00\"", "Red Leaf,20261",
        "identifier,github_username,github_id,name\nRed Leaf,rl,9,reddy"}) {
    const Roster roster = parse_roster(text);
    ASSERT_EQ(roster.size(), 1U) << text;
    EXPECT_EQ(roster[0].name, "Red Leaf") << text;
  }
}

TEST(Roster, ARowOfTotalsIsNoStudent) {
  EXPECT_EQ(parse_roster("id,name,score\n1,Red,5\n,Total,5\n평균,,=AVERAGE(C2:C2)\n").size(), 1U);
  EXPECT_EQ(parse_roster("name,id\nRed,1\nTotal Leaf,2\n").size(), 2U);
}

TEST(Roster, UndoesWhatASpreadsheetOrAChatDidToIt) {
  const Roster roster = parse_roster("```\nid,name\n-,-\n2.0260002E+07,A\n```\n");
  ASSERT_EQ(roster.size(), 1U);
  EXPECT_EQ(roster[0].id, "20260002");
}

TEST(ClassList, FindsAnEmailOrAnIdWithOtherZeros) {
  const std::string roster = "name,id,email\nRed Oak,12345,ro@example.edu\nBlue Elm,0067890,be@example.edu\n";
  for (const char* name : {"ro@example.edu", "hw1_ro@example.edu_final", "0012345", "0012345_final"})
    EXPECT_EQ(places_of({{name}}, roster), Places{0}) << name;
  EXPECT_EQ(places_of({{"67890"}}, roster), Places{1});
}

TEST(ClassList, RoundedIdsAreRefusedOnlyIfTheyAreNeeded) {
  const std::string roster = "name,id\nRed Oak,2.02401E+11\nBlue Elm,2.02401E+11\n";
  EXPECT_EQ(places_of({{"Blue Elm"}}, roster), Places{1});
  EXPECT_THROW(places_of({{"202401000017"}}, roster), UserError);
}

}  // namespace umpire
