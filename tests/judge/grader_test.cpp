#include <gtest/gtest.h>

#include <csignal>

#include "../fake_executor.hpp"
#include "judge/public_result.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

class Grading : public testing::Test, public FakeJudging {
 protected:
  static FakeProgram right_but_for(int input, const CaseOutcome& outcome) {
    return {[=](const FakeCall& call) { return call.input == input ? outcome : right(call); }};
  }

  static std::string verdicts(const Result& result) {
    Strings names;
    for (const CaseResult& test : result.cases) names.push_back(name_of(test.verdict));
    return join(names, " ");
  }
};

TEST_F(Grading, ARightSolutionGetsFullMarksAndAnEventForEachCase) {
  const Result result = assess({right});
  EXPECT_EQ(std::tuple(result.verdict, result.score, result.form), std::tuple(Verdict::AC, 100, "function"));
  ASSERT_EQ(events.size(), 5U);
  EXPECT_EQ(std::get<CaseFinished>(events.back()).done, 5U);
}

TEST_F(Grading, AGroupStopsAtItsFirstFailureAndLosesOnlyItsOwnPoints) {
  const Result result = assess(right_but_for(2, answering(5)));
  EXPECT_EQ(verdicts(result), "AC WA SKIP AC AC");
  EXPECT_EQ(result.score, 60);
  EXPECT_EQ(result.message.english(), "secret/a/1: expected 4, got 5");
}

TEST_F(Grading, SlowCasesThatCannotCountAreNotRun) {
  const FakeProgram failing = right_but_for(2, answering(5));
  assess({[&](const FakeCall& call) {
    CaseOutcome outcome = failing.call(call);
    outcome.ending.cpu_seconds = 0.011;
    return outcome;
  }});
  EXPECT_EQ(executor.processes["solution"], 4U);
}

TEST_F(Grading, AllCasesRunsMoreAndChangesNoScore) {
  const Result result = assess(right_but_for(2, answering(5)), {.grading = {.all_cases = true}});
  EXPECT_EQ(std::pair(verdicts(result), result.score), std::pair(std::string("AC WA AC AC AC"), 60.0));
}

TEST_F(Grading, AResultOfAnotherTypeIsWrongEvenIfItsTextIsRight) {
  const Result result = assess(right_but_for(1, {.output = "2\n", .call = CallEnd::returned_wrong_type}));
  EXPECT_EQ(result.message.english(), "sample/1: returned 2, which is not of the type int");
}

TEST_F(Grading, FullMarksWithoutAcceptanceAreExplained) {
  const Result result = assess(right_but_for(1, answering(0)));
  EXPECT_EQ(std::pair(result.verdict, result.score), std::pair(Verdict::WA, 100.0));
  EXPECT_TRUE(contains(grade_caveat(result).english(), "samples carry no points"));
  EXPECT_TRUE(grade_caveat(assess({right})).empty());
}

TEST_F(Grading, ARunALittleOverTheLimitIsRepeatedAloneAndOneThatWasKilledIsNot) {
  const auto slow_beside_others = [](const FakeCall& call) {
    CaseOutcome outcome = right(call);
    outcome.ending.cpu_seconds = call.runs_alone ? 0.9 : 1.1;
    return outcome;
  };
  EXPECT_EQ(assess({slow_beside_others}).verdict, Verdict::AC);
  executor.processes.clear();
  EXPECT_EQ(assess(right_but_for(5, ending_with({KilledFor::cpu}))).verdict, Verdict::TLE);
  EXPECT_EQ(executor.processes["solution"], 5U);
}

TEST_F(Grading, AFaultOfTheMachineIsRunAgain) {
  const CaseOutcome killed{.ending = {.signal = SIGKILL}, .fault = "killed from outside"};
  EXPECT_EQ(assess({[&](const FakeCall& call) { return call.runs_alone ? right(call) : killed; }}).verdict,
            Verdict::AC);
}

TEST_F(Grading, AFaultThatPersistsIsAJudgeErrorWithItsCause) {
  const Result result = assess(right_but_for(400, {.ending = {.signal = SIGSEGV}, .fault = "ulimit -s"}));
  EXPECT_EQ(std::tuple(result.verdict, result.score, result.message.english()),
            std::tuple(Verdict::JE, 0, "secret/b/1: ulimit -s"));
}

TEST_F(Grading, ALowDiskDoesNotSpoilARightAnswer) {
  EXPECT_EQ(assess(right_but_for(1, {.output = "2\n", .fault = "the disk is full"})).verdict, Verdict::AC);
}

TEST_F(Grading, AnExecutorsFailureIsAJudgeError) {
  const Result result = assess({[](const FakeCall&) -> CaseOutcome { throw JudgeError("no sandbox"); }});
  EXPECT_EQ(std::tuple(result.verdict, result.message.english(), result.max_score),
            std::tuple(Verdict::JE, "no sandbox", 100));
}

TEST_F(Grading, StoppingOneRequestLeavesAnotherAlone) {
  const auto stopped = open();
  const StopToken stop = std::exchange(request.stop, StopToken::stoppable());
  const auto other = open();
  stop.request_stop();
  EXPECT_THROW(stopped->grader.grade(submit({right})), Interrupted);
  EXPECT_EQ(other->grader.grade(submit({right})).result.verdict, Verdict::AC);
}

TEST_F(Grading, OneGradeCanBeReadInEitherLanguage) {
  const Result result = assess(right_but_for(2, answering(5)));
  EXPECT_EQ(Locale("ko")(result.message), "secret/a/1: 기댓값 4, 결과 5");
  EXPECT_EQ(Locale("en")(result.message), "secret/a/1: expected 4, got 5");
}

TEST_F(Grading, ARefusedForkGetsAHint) {
  const Result result = assess({[](const FakeCall&) { return ending_with({.exit_code = 1, .tried_to_fork = true}); }});
  ASSERT_EQ(result.notes.size(), 1U);
  EXPECT_TRUE(contains(result.notes[0].english(), "multiprocessing.Pool"));
}

TEST_F(Grading, AContestantSeesNothingOfAHiddenCaseButHowItWent) {
  const Result whole = assess(right_but_for(400, {.output = "7\n", .errors = "I got 400"}), {.sweep = SweepRequest{}});
  ASSERT_TRUE(whole.cases[3].evidence && !whole.sweep.value_or(Sweep{}).counterexamples.empty());
  const Result shown = PublicResult(whole).shown();
  EXPECT_EQ(std::pair(shown.cases[3].verdict, shown.score), std::pair(Verdict::WA, 40.0));
  EXPECT_TRUE(shown.message.empty() && shown.cases[3].message.empty() && !shown.cases[3].evidence);
  EXPECT_TRUE(shown.sweep && shown.sweep->failed == 1 && shown.sweep->counterexamples.empty());
}

class Forms : public Grading {
 protected:
  static FakeProgram right_only_as(Form form, const SourceFacts& facts, const CaseOutcome& otherwise = answering(0)) {
    return {[=](const FakeCall& call) { return call.form == form ? right(call) : otherwise; }, facts};
  }
};

TEST_F(Forms, AFunctionThatPassesAsWrittenIsNotEdited) {
  const auto open_problem = open();
  const Graded graded = open_problem->grader.grade(submit({right, {.can_skip_tests = true, .test_lines = {3}}}));
  EXPECT_EQ(graded.solution.program->form, Form::function);
  EXPECT_EQ(executor.processes["solution"], 5U);
}

TEST_F(Forms, TestCallsAreLeftOutOnlyWhereThereAreSomeOrTheFileDoesNotLoad) {
  const Form form = Form::function_without_tests;
  const SourceFacts plain{.is_program = false, .can_skip_tests = true};
  EXPECT_EQ(assess(right_only_as(form, {.is_program = false, .can_skip_tests = true, .test_lines = {3}})).verdict,
            Verdict::AC);
  EXPECT_EQ(assess(right_only_as(form, plain, {.ending = {.exit_code = 1}, .call = CallEnd::not_loaded})).verdict,
            Verdict::AC);
  EXPECT_EQ(assess(right_only_as(form, plain)).verdict, Verdict::WA);
}

TEST_F(Forms, AProgramWithAHelperOfTheFunctionsNameIsGradedAsAProgram) {
  for (const Obstacle obstacle : {Obstacle::none, Obstacle::no_function, Obstacle::wrong_signature}) {
    const Result result = assess(right_only_as(Form::program, {.obstacle = obstacle}));
    EXPECT_EQ(std::pair(result.verdict, result.form), std::pair(Verdict::AC, std::string("program")));
  }
}

TEST_F(Forms, AProgramThatIgnoresItsInputDoesNotStandInForAWrongFunction) {
  const auto prints_its_test = [](const FakeCall& call) {
    return call.form == Form::program ? CaseOutcome{.output = "2\n", .read_input = false} : answering(0);
  };
  const Result result = assess({prints_its_test, {}});
  EXPECT_EQ(std::pair(result.form, result.passed_cases()), std::pair(std::string("function"), size_t{0}));
}

TEST_F(Forms, WhatIsNeitherIsACompileErrorAboutTheFunction) {
  const Result result = assess({right, {.is_program = false, .obstacle = Obstacle::no_function}});
  EXPECT_EQ(std::pair(result.verdict, result.form), std::pair(Verdict::CE, std::string("function")));
}

TEST_F(Forms, AFormThatIsAskedForIsTheOnlyOneTried) {
  Submission submission = submit(right_only_as(Form::program, {}));
  submission.form = Form::function;
  EXPECT_EQ(open()->grader.grade(submission).result.verdict, Verdict::WA);
}

}  // namespace
}  // namespace umpire
