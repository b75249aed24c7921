#include <gtest/gtest.h>

#include "execute/interpreter.hpp"
#include "execute/job_json.hpp"
#include "execute/local_executor.hpp"
#include "language/declaration.hpp"
#include "sandbox/isolation.hpp"

namespace umpire {
namespace {

ProgramHandle python(const std::string& text, const std::optional<Signature>& signature = {}) {
  return std::make_shared<const ProgramSource>(ProgramSource{
      {&recipe_named("python3"), {{"a.py", text}}}, signature ? Form::function : Form::program, signature});
}

Job job_with_everything() {
  const std::string validator =
      "import sys; open(sys.argv[3] + 'said', 'wb').write(b'\\xff' + sys.stdin.buffer.read()); exit(42)";
  return {.program =
              python("def solution(s): return s + open('extra').read()", parse_signature("string solution(string s)")),
          .cases = {{"가\n", "x"}, {std::string(1000, 'a') + "\n", "\xff"}},
          .files = {{"extra", "!"}},
          .limits = {5, 20, 256 * kMiB},
          .output_bytes = kMiB,
          .validation = {{python(validator)}, {"flag"}, {5, 20, 256 * kMiB}, kMiB}};
}

TEST(Job, SurvivesJsonAndRunsTheSameAfterIt) {
  FileStore store;
  const std::string text = job_as_json(job_with_everything(), store);
  EXPECT_FALSE(contains(text, std::string(1000, 'a')));
  const Job job = job_from_json(text, store);
  EXPECT_EQ(job_as_json(job, store), text);

  const TempFolder folder;
  Cache cache(folder.path(), 64 * kMiB);
  const std::string said = outcome_as_json(LocalExecutor(choose_isolation("auto"), cache).run(job, {}), store);
  const Outcome outcome = outcome_from_json(said, store);
  ASSERT_EQ(outcome.cases.size(), 2U);
  EXPECT_EQ(outcome.cases[0].call, CallEnd::returned);
  EXPECT_EQ(outcome.cases[0].validators.at(0).feedback, (Files{{"said", "\xff가!\n"}}));
  EXPECT_EQ(outcome.cases[1].output, std::string(1000, 'a') + "!\n");
}

TEST(Job, AMessageInAnOutcomeCanStillBeTranslated) {
  FileStore store;
  const Outcome outcome{{.error = say("{} is empty", "a.py"), .facts = {.test_lines = {3}}}};
  const BuildReport again = outcome_from_json(outcome_as_json(outcome, store), store).build;
  EXPECT_EQ(again.error, outcome.build.error);
  EXPECT_EQ(again.facts, outcome.build.facts);
}

TEST(Job, AMissingOrDamagedFileIsAJudgeError) {
  FileStore store;
  const std::string text = job_as_json(job_with_everything(), store);
  store.begin()->second += "x";
  EXPECT_THROW(job_from_json(text, store), JudgeError);
  EXPECT_THROW(job_from_json(text, {}), JudgeError);
  EXPECT_THROW(job_from_json("{}", store), JudgeError);
}

class Interpreting : public testing::Test {
 protected:
  static std::string integer(int64_t number) {
    return "i" + std::string(reinterpret_cast<const char*>(&number), sizeof number);
  }

  static std::string frame(FrameKind kind, std::string_view payload) {
    std::string stream;
    append_frame(kind, payload, stream);
    return stream;
  }

  Signature signature_{parse_signature("int solution(int n)"), {parse_signature("int ask(int question)")}, true};
  FrameReader frames_;
  Interpreter interpreter_{signature_, frames_, "", true};
  const std::string question_ = frame(FrameKind::question, integer(0) + integer(12));
};

TEST_F(Interpreting, PlaysAGameInWhateverPiecesItArrives) {
  EXPECT_EQ(interpreter_.hear_validator("6").to_driver, "");
  EXPECT_EQ(interpreter_.hear_validator("\r\n").to_driver, frame(FrameKind::call, std::string("\6\0\0\0", 4)));
  EXPECT_EQ(interpreter_.hear_driver(question_.substr(0, 7)).to_validator, "");
  EXPECT_EQ(interpreter_.hear_driver(question_.substr(7)).to_validator, "? 12\n");
  EXPECT_EQ(interpreter_.hear_validator("-1\n").to_driver, frame(FrameKind::reply, "\xff\xff\xff\xff"));
  EXPECT_EQ(interpreter_.hear_driver(frame(FrameKind::result, integer(7))).to_validator, "! 7\n");
  EXPECT_TRUE(interpreter_.is_over() && interpreter_.end() == CallEnd::returned);
}

TEST_F(Interpreting, HoldsAnEarlyReplyUntilItIsAskedFor) {
  interpreter_.hear_validator("6\n1\n");
  EXPECT_EQ(interpreter_.hear_driver(question_).to_driver, frame(FrameKind::reply, std::string("\1\0\0\0", 4)));
}

TEST_F(Interpreting, BlamesTheValidatorForAReplyOfAnotherType) {
  interpreter_.hear_validator("6\n");
  interpreter_.hear_driver(question_);
  EXPECT_EQ(interpreter_.hear_validator("yes\n").to_driver, "");
  EXPECT_EQ(interpreter_.fault().english(), "the validator replied `yes`, but `ask` returns int");
}

TEST_F(Interpreting, AGameThatIsCalledOffIsNoCrash) {
  interpreter_.hear_validator("6\n");
  interpreter_.hear_driver(question_);
  EXPECT_EQ(interpreter_.validator_ended(true).to_driver, frame(FrameKind::call_off, ""));
  interpreter_.hear_driver(frame(FrameKind::failed, ""));
  EXPECT_TRUE(interpreter_.is_over() && interpreter_.end() == CallEnd::unfinished);
}

}  // namespace
}  // namespace umpire
