#include "gradebook/roster/course_sheet.hpp"

#include <gtest/gtest.h>

#include "gradebook/roster/roster.hpp"
#include "gradebook/roster/sheet_dates.hpp"

namespace umpire {
namespace {

constexpr const char* kSubmitted = "2026-03-01 10:00";
constexpr const char* kGraded = "2026-03-06 09:00";

/// Each column is a heading, and the cell that both students have under it.
std::string worksheet(const std::vector<std::pair<std::string, std::string>>& columns) {
  Strings lines = {"Id", "Participant 1", "Participant 2"};
  for (const auto& [heading, cell] : columns) {
    for (std::string& line : lines) line += "," + (&line == lines.data() ? heading : cell);
  }
  return join(lines, "\n") + "\n";
}

CourseSheet sheet_of(const std::string& text) { return recognise_sheet(roster_rows(text)); }

}  // namespace

TEST(CourseSheet, MoodlesColumnsAreFoundInAnyOrderBesideAddedOnes) {
  for (const Strings& headings : {Strings{"성적", "최고 성적", "최종 수정 (제출)", "최종 수정 (성적)"},
                                  {"Note", "Note maximale", "Modifié (travail remis)", "Modifié (note)"},
                                  {"Bewertung", "Bestwertung", "Geändert (Abgabe)", "Geändert (Bewertung)"},
                                  {"Not", "En yüksek not", "Son düzenleme (gönderim)", "Son düzenleme (not)"}}) {
    std::vector<std::pair<std::string, std::string>> columns = {
        {headings[0], ""}, {headings[1], "20"}, {headings[2], kSubmitted}, {headings[3], kGraded}, {"Year", "2"}};
    std::sort(columns.begin(), columns.end());
    do {
      const std::string text = worksheet(columns);
      const CourseSheet sheet = sheet_of(text);
      ASSERT_EQ(sheet.grades.size(), 1U) << text;
      EXPECT_EQ(sheet.grades[0].title, headings[0]) << text;
      EXPECT_EQ(sheet.grades[0].maximum, "20") << text;
      EXPECT_EQ(parse_roster(text).at(0).handed_in.value_or(ClockTime{}).seconds,
                SheetDates().read(kSubmitted).value_or(ClockTime{1}).seconds)
          << text;
    } while (std::next_permutation(columns.begin(), columns.end()));
  }
}

TEST(CourseSheet, WhatUnknownHeadingsLeaveInDoubtIsNotGuessed) {
  EXPECT_EQ(sheet_of(worksheet({{"A", ""}, {"B", "20.00"}, {"C", ""}, {"D", "2"}})).grades.size(), 2U);
  const GradeColumn doubtful = sheet_of(worksheet({{"Grade", ""}, {"B", "2"}, {"C", "20"}})).grades.at(0);
  EXPECT_EQ(doubtful.maximum, "");
  EXPECT_EQ(doubtful.doubtful_maxima, (Strings{"B", "C"}));
  EXPECT_EQ(sheet_of(worksheet({{"Grade", ""}, {"B", "2"}, {"C", "20.00"}})).grades.at(0).maximum, "20.00");
}

TEST(CourseSheet, ARowWithNoIdIsNoStudent) {
  for (const char* row : {",,=SUM(C2:C3)", "Sum,,7", "Class of 2026,,", ",Whole class,#DIV/0!"}) {
    const Roster roster = parse_roster(worksheet({{"Full name", "Red"}, {"Grade", ""}}) + row);
    EXPECT_EQ(roster.size(), 2U) << row;
    EXPECT_EQ(roster.at(0).site, CourseSite::moodle) << row;
  }
  EXPECT_EQ(parse_roster("Student,ID,Section,A (1)\nRed,7,x,\nMedian,,,7.5\n").size(), 1U);
}

TEST(CourseSheet, TheStatusTellsOfWorkAndOfAnExtension) {
  const RosterEntry extended =
      parse_roster(worksheet({{"Status", "\"Submitted for grading - Extension granted until: 6 March 2026, 11:59 PM\""},
                              {"Grade", ""}}))
          .at(0);
  EXPECT_TRUE(extended.has_handed_in);
  EXPECT_EQ(extended.extension.until.value_or(ClockTime{}).seconds, 1772841540);
  EXPECT_TRUE(parse_roster(worksheet({{"Tila", "Palautettu - Lisäaika: 2026-03-06 23:59"}, {"Grade", ""}}))
                  .at(0)
                  .extension.until);
  const auto with_time = [](const char* time) {
    return parse_roster(worksheet({{"Grade", ""}, {"Last modified (submission)", time}})).at(0).has_handed_in;
  };
  EXPECT_TRUE(with_time("3/3/2026 10:00"));
  EXPECT_FALSE(with_time("-"));
}

}  // namespace umpire
