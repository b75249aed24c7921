#include "judge/scoring.hpp"

#include <gtest/gtest.h>

#include <random>

namespace umpire {
namespace {

void add_random_group(Problem& problem, size_t parent, int depth, std::mt19937& random) {
  const size_t index = problem.groups.size();
  Group group{depth == 0 ? "" : "g" + std::to_string(index), parent, {}, problem.cases.size()};
  group.aggregation = static_cast<Aggregation>(random() % 5);
  group.max_score = 100;
  group.stops_at_failure = random() % 2 == 0;
  group.accepts_if_any = problem.scoring.scheme != Scheme::shares && random() % 3 == 0;
  group.verdict_rule = static_cast<VerdictRule>(problem.scoring.scheme != Scheme::shares ? random() % 3 : 0);
  if (depth > 0) {
    std::vector<size_t>& siblings = problem.groups[parent].children;
    if (problem.scoring.scheme == Scheme::shares && !siblings.empty() && random() % 3 == 0)
      group.required = {siblings.back()};
    siblings.push_back(index);
  }
  problem.groups.push_back(group);
  for (auto items = 1 + random() % 4; items > 0; --items) {
    if (depth < 3 && random() % 2 == 0) {
      add_random_group(problem, index, depth + 1, random);
    } else {
      problem.cases.push_back({"secret/case", index});
    }
  }
  problem.groups[index].end_case = problem.cases.size();
}

/// Runs the cases in any order, as parallel jobs might, leaving out those that have been cut off.
std::vector<Mark> with_cases_cut_off(const Problem& problem, const std::vector<Mark>& marks, std::mt19937& random) {
  std::vector<size_t> order = running_order(problem);
  std::shuffle(order.begin(), order.end(), random);
  std::vector<Mark> run(marks.size());
  std::vector<bool> is_cut_off(marks.size());
  for (const size_t index : order) {
    if (is_cut_off[index]) continue;
    run[index] = marks[index];
    if (!is_failure(marks[index].verdict)) continue;
    for (const auto& [first, end] : cases_cut_off_by(problem, index, marks[index].verdict)) {
      for (size_t later = first; later < end; ++later) is_cut_off[later] = true;
    }
  }
  return run;
}

TEST(Scoring, NeitherTheOrderOfRunningNorSkippingChangesAGrade) {
  std::mt19937 random(11);
  for (int round = 0; round < 3000; ++round) {
    Problem problem;
    problem.is_scoring = true;
    problem.scoring.scheme = round % 2 == 0 ? Scheme::accepted_only : Scheme::shares;
    add_random_group(problem, 0, 0, random);
    std::vector<Mark> marks(problem.cases.size());
    for (Mark& mark : marks)
      mark = {random() % 4 == 0 ? static_cast<Verdict>(1 + random() % 5) : Verdict::AC,
              static_cast<double>(random() % 9)};
    const Scorecard whole = fold_marks(problem, marks);
    const Scorecard partial = fold_marks(problem, with_cases_cut_off(problem, marks, random));
    ASSERT_EQ(partial.verdict, whole.verdict) << round;
    ASSERT_EQ(partial.counted, whole.counted) << round;
    for (size_t i = 0; i < whole.groups.size(); ++i) ASSERT_EQ(partial.groups[i].score, whole.groups[i].score) << round;
  }
}

TEST(Scoring, ThirdsAddUpToFullMarks) {
  Problem problem;
  problem.groups = {{"", 0, {}, 0, 6, Aggregation::sum, 100}};
  problem.cases.resize(6);
  EXPECT_EQ(fold_marks(problem, std::vector<Mark>(6, {Verdict::AC, 100.0 / 6})).groups[0].score, 100);
}

}  // namespace
}  // namespace umpire
