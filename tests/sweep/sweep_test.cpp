#include <gtest/gtest.h>

#include "../fake_executor.hpp"
#include "sweep/method.hpp"

namespace umpire {
namespace {

class Sweeping : public testing::Test, public FakeJudging {
 protected:
  Sweep sweep(FakeProgram program, const SweepRequest& asked = {}) {
    result_ = assess(std::move(program), {.sweep = asked});
    return result_.sweep.value_or(Sweep{});
  }

  static FakeProgram wrong_if(const std::function<bool(const FakeCall&)>& is_wrong) {
    return {[=](const FakeCall& call) { return is_wrong(call) ? answering(-1) : right(call); }};
  }

  static std::string failed_inputs(const Sweep& sweep) {
    Strings inputs;
    for (const Counterexample& example : sweep.counterexamples) inputs.push_back(example.input);
    return join(inputs, " ");
  }

  Result result_;
};

TEST(SweepMethod, ReloadsOnlyAFunctionThatHoldsNoOtherState) {
  const Problem batch;
  Problem two_passes;
  two_passes.limits.passes = 2;
  const Solution program{std::make_shared<const ProgramSource>()};
  const Solution function{std::make_shared<const ProgramSource>(ProgramSource{{}, Form::function, {FunctionTask{}}})};
  Solution stateful = function;
  stateful.build.facts.traits.holds_state = true;
  EXPECT_EQ(first_method(batch, function, false), Reuse::reload);
  for (const Reuse reuse : {first_method(batch, program, false), first_method(batch, function, true),
                            first_method(batch, stateful, false), first_method(two_passes, function, false)})
    EXPECT_EQ(reuse, Reuse::none);
}

TEST_F(Sweeping, ARightFunctionIsProvedInFewProcesses) {
  const Sweep swept = sweep({right});
  EXPECT_EQ(std::tuple(swept.run, swept.failed, swept.method, swept.is_complete()),
            std::tuple(2000U, 0U, "fresh", true));
  EXPECT_LT(executor.processes["solution"], 200U);
}

TEST_F(Sweeping, EveryFailureIsCountedAndTheShortestComeFirst) {
  const Sweep swept = sweep(wrong_if([](const FakeCall& call) { return call.input % 7 == 6; }));
  EXPECT_EQ(std::tuple(swept.failed, swept.counterexamples.size()), std::tuple(285U, 100U));
  EXPECT_TRUE(failed_inputs(swept).starts_with("6 13 20 "));
  EXPECT_EQ(std::pair(result_.verdict, result_.score), std::pair(Verdict::WA, 100.0));
}

TEST_F(Sweeping, AnInputThatKillsTheProcessIsRunAloneAndTheRestGoOn) {
  const Sweep swept =
      sweep({[](const FakeCall& call) { return call.input == 777 ? ending_with({.exit_code = 3}) : right(call); }});
  EXPECT_EQ(std::tuple(swept.run, failed_inputs(swept), result_.verdict), std::tuple(2000U, "777", Verdict::RTE));
}

TEST_F(Sweeping, ACrashAsTheProcessEndsIsTracedToItsInput) {
  const Sweep swept = sweep({right, {.is_program = false}, [](int input) { return input == 1234; }});
  EXPECT_EQ(std::tuple(swept.failed, failed_inputs(swept)), std::tuple(1U, "1234"));
}

TEST_F(Sweeping, StateThatReloadingDoesNotReachTakesAProcessForEachInput) {
  const Sweep swept = sweep(wrong_if([](const FakeCall& call) { return call.earlier_in_process > 0; }));
  EXPECT_EQ(std::tuple(swept.failed, swept.keeps_state, swept.process_per_input), std::tuple(0U, true, true));
}

TEST_F(Sweeping, AFailedTestShowsStateThatHidesFailures) {
  const Sweep swept = sweep(wrong_if(
      [](const FakeCall& call) { return call.earlier_in_process == 0 && (call.input == 400 || call.input == 1501); }));
  EXPECT_EQ(std::tuple(failed_inputs(swept), swept.keeps_state), std::tuple("400 1501", true));
}

TEST_F(Sweeping, FreshIsAProcessForEachInput) {
  const Sweep swept =
      sweep(wrong_if([](const FakeCall& call) { return call.earlier_in_process == 0 && call.input == 777; }),
            {.fresh = true});
  EXPECT_EQ(std::tuple(failed_inputs(swept), swept.process_per_input), std::tuple("777", true));
}

TEST_F(Sweeping, ATestThatFailedOnceStaysFailed) {
  bool has_failed = false;
  const Sweep swept =
      sweep(wrong_if([&](const FakeCall& call) { return call.input == 400 && !std::exchange(has_failed, true); }));
  EXPECT_EQ(std::tuple(swept.failed, swept.run, failed_inputs(swept), swept.behaves_randomly),
            std::tuple(1U, 2000U, "400", true));
}

TEST_F(Sweeping, AFailureThatNoStateExplainsIsKeptThoughItNeverRecurs) {
  bool has_failed = false;
  const Sweep swept =
      sweep(wrong_if([&](const FakeCall& call) { return call.input == 999 && !std::exchange(has_failed, true); }));
  EXPECT_EQ(std::tuple(swept.failed, failed_inputs(swept), swept.behaves_randomly, swept.keeps_state),
            std::tuple(1U, "999", true, false));
}

TEST_F(Sweeping, AStoppedSweepKeepsWhatItsPilotFound) {
  const Sweep swept = sweep(wrong_if([&](const FakeCall& call) {
    if (call.reuse != Reuse::none) request.stop.request_stop();
    return call.input > 1000;
  }));
  EXPECT_GT(swept.failed, 0U);
  EXPECT_EQ(std::tuple(swept.counterexamples.size(), swept.stopped.english(), result_.verdict),
            std::tuple(swept.failed, "it was interrupted", Verdict::WA));
}

TEST_F(Sweeping, AJudgeErrorEndsItWithWhatWasFound) {
  const Sweep swept = sweep({[](const FakeCall& call) {
    if (call.input == 1500) return CaseOutcome{.ending = {.signal = 9}, .fault = "killed from outside"};
    return call.input == 10 ? answering(0) : right(call);
  }});
  EXPECT_EQ(std::tuple(result_.verdict, result_.message.english(), failed_inputs(swept)),
            std::tuple(Verdict::JE, "killed from outside", "10"));
  EXPECT_FALSE(swept.is_complete());
}

TEST_F(Sweeping, ItGivesUpAfterTwentyTimeouts) {
  const Sweep swept = sweep({[](const FakeCall& call) {
    return call.input > 500 && call.input < 600 ? ending_with({KilledFor::cpu}) : right(call);
  }});
  EXPECT_EQ(swept.stopped.english(), "the solution ran out of time on 20 inputs");
}

TEST_F(Sweeping, ASampleIsRepeatableAndSaysThatItIsOne) {
  const FakeProgram odd = wrong_if([](const FakeCall& call) { return call.input > 5 && call.input % 2 == 1; });
  const Sweep swept = sweep(odd, {50, 7});
  EXPECT_EQ(std::tuple(swept.run, swept.is_sample(), swept.is_complete()), std::tuple(50U, true, false));
  EXPECT_TRUE(std::get<SweepAdvanced>(events.back()).is_sample);
  EXPECT_EQ(failed_inputs(sweep(odd, {50, 7})), failed_inputs(swept));
  EXPECT_NE(failed_inputs(sweep(odd, {50, 8})), failed_inputs(swept));
}

TEST_F(Sweeping, ACounterexampleThatIsTheFormsDoingIsNotOne) {
  FakeProgram helper = wrong_if([](const FakeCall& call) { return call.form != Form::program && call.input > 1000; });
  helper.facts.is_program = true;
  const Sweep swept = sweep(helper);
  EXPECT_EQ(std::tuple(swept.failed, result_.verdict, result_.form), std::tuple(0U, Verdict::AC, "program"));
}

class TheModel : public Sweeping {
 protected:
  std::string refusal() {
    try {
      sweep({right});
    } catch (const UserError& error) {
      return error.what();
    }
    return "";
  }
};

TEST_F(TheModel, MustReproduceTheStoredAnswers) {
  executor.programs["model"] = wrong_if([](const FakeCall& call) { return call.input == 400; });
  const std::string said = refusal();
  EXPECT_TRUE(contains(said, "model.py") && contains(said, "secret/b/1: wrong answer")) << said;
  EXPECT_FALSE(contains(said, "800"));
}

TEST_F(TheModel, IsRunInTheFormThatReproducesThem) {
  executor.programs["model"] = wrong_if([](const FakeCall& call) { return call.form != Form::program; });
  executor.programs["model"].facts.is_program = true;
  EXPECT_EQ(sweep({right}, {100}).failed, 0U);
}

TEST_F(TheModel, IsRefusedWhereItsTwoFormsDisagree) {
  executor.programs["model"] =
      wrong_if([](const FakeCall& call) { return call.form != Form::program && call.input == 1001; });
  executor.programs["model"].facts.is_program = true;
  EXPECT_THROW(sweep({right}), UserError);
}

TEST_F(TheModel, IsNotBelievedWhereItKeepsState) {
  executor.programs["model"] =
      wrong_if([](const FakeCall& call) { return call.earlier_in_process > 0 && call.input == 1001; });
  const Sweep swept = sweep({right});
  EXPECT_EQ(std::tuple(swept.failed, swept.keeps_state, swept.run), std::tuple(0U, false, 2000U));
}

TEST_F(TheModel, IsRefusedIfItsAnswerChanges) {
  int calls = 0;
  executor.programs["model"] = {
      [&](const FakeCall& call) { return call.input == 1001 ? answering(++calls) : right(call); }};
  EXPECT_TRUE(contains(refusal(), "different answers to the input `1001`"));
}

TEST_F(TheModel, AnswersAreCached) {
  sweep({right});
  const size_t first = std::exchange(executor.processes["model"], 0);
  sweep({right});
  EXPECT_LT(executor.processes["model"], first / 4);
}

}  // namespace
}  // namespace umpire
