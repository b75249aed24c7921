#include "gradebook/match/matching.hpp"

#include <gmock/gmock.h>

#include "../fake_executor.hpp"

namespace umpire {
namespace {

/// For each student: the answers to the one problem that no later file replaces, or "missing"; then "?" if some work
/// has no grade.
Values matched(const Files& download, const std::string& roster = "") {
  FakeJudging judging;
  judging.executor.programs["right"] = {FakeJudging::right};
  judging.executor.programs["zero"] = {[](const FakeCall&) { return answering(0); }};
  OpenProblems problems;
  problems.push_back(judging.open());
  ProblemNames names;
  names.add_problem(problems[0]->problem);
  const TempFolder folder;
  write_files(folder.path() / "class", download);
  ClassSources sources{{folder.path() / "class"}};
  if (!roster.empty()) write_file(folder.path() / "roster.csv", roster);
  if (!roster.empty()) sources.roster = read_roster(folder.path() / "roster.csv");
  const ClassFiles files(sources, names, Policy{}, StopToken{});
  ThreadPool pool(1);
  const Matching matching(files, problems, pool);
  Values found;
  for (const Answer& answer : matching.answers()) {
    std::string& shown = found[matching.students()[answer.student].name];
    for (const HandIn& attempt : answer.attempts)
      shown += attempt.precedence.replaced_by > 0 ? "" : attempt.files[0]->plain.parts.back() + ";";
    shown += answer.rivals.empty() ? "" : "?";
  }
  for (const Student& student : matching.students())
    found[student.name] +=
        std::string(student.missing.empty() ? "" : "missing") + (student.ungraded.empty() ? "" : "?");
  return found;
}

TEST(Matching, ABackupDoesNotReplaceTheSolutionButANewVersionDoes) {
  EXPECT_EQ(
      matched({{"red_10_900_double.py", "right"},
               {"red_10_910_double_old.py", "zero"},
               {"blue_11_901_double.py", "right"},
               {"blue_11_911_double-backup2.py", "zero"},
               {"pink_12_902_double.py", "right"},
               {"pink_12_912_double_v2.py", "zero"}}),
      (Values{
          {"red", "double.py;double_old.py;"}, {"blue", "double.py;double-backup2.py;"}, {"pink", "double_v2.py;"}}));
}

TEST(Matching, AStubBesideWorkThatCannotBeReadIsNoSettledZero) {
  EXPECT_EQ(matched({{"red/stub.py", "zero"}, {"red/double.swift", "x"}, {"blue/a.py", "right"}}),
            (Values{{"red", "stub.py;?"}, {"blue", "a.py;"}}));
}

TEST(Matching, WhoeverMayBeANamesakesSenderIsNotMissing) {
  EXPECT_EQ(matched({{"가온.py", "right"}}, "학번,이름\n1,가온\n2,가온\n3,나래\n"),
            (Values{{"가온 (1)", "?"}, {"가온 (2)", "?"}, {"나래", "missing"}, {"가온", "가온.py;"}}));
}

TEST(Matching, NobodyIsMissingWhoByMoodlesWordHandedIn) {
  EXPECT_EQ(
      matched({{"Red_1_assignsubmission_file/Main.class", "x"}, {"Blue_2_assignsubmission_file/a.py", "right"}},
              "Identifier,Full name,Grade,Last modified (submission)\nParticipant 1,Red,,-\nParticipant 2,Blue,,-\n"
              "Participant 3,Gray,,2 March 2026 10:00\nParticipant 4,Pink,,-\n"),
      (Values{{"Red", "?"}, {"Blue", "a.py;"}, {"Gray", "?"}, {"Pink", "missing"}}));
}

}  // namespace
}  // namespace umpire
