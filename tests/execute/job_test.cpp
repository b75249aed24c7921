#include <gtest/gtest.h>

#include "execute/interpreter.hpp"
#include "execute/job_checks.hpp"
#include "execute/job_json.hpp"
#include "execute/local_executor.hpp"
#include "language/declaration.hpp"
#include "sandbox/isolation.hpp"
#include "support/digest.hpp"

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

class JobAsJson : public testing::Test {
 protected:
  template <class Value>
  std::string written(const Value& value) {
    return as_json(value, keeper_);
  }
  template <class Value>
  Value again(const Value& value) {
    return from_json_text<Value>(written(value), finder_);
  }

  Files store_;
  const Keeper keeper_{
      [this](const std::string& bytes) { return store_.emplace(digest_of(bytes), bytes).first->first; },
      [this](const ProgramHandle& program) { return keeper_.file(written(*program)); }};
  const Finder finder_{
      [this](const std::string& name) { return store_.at(name); },
      [this](const std::string& name) {
        return std::make_shared<const ProgramSource>(from_json_text<ProgramSource>(store_.at(name), finder_));
      }};
};

TEST_F(JobAsJson, RunsTheSameAfterIt) {
  const std::string text = written(job_with_everything());
  EXPECT_FALSE(contains(text, std::string(1000, 'a')));
  const Job job = from_json_text<Job>(text, finder_);
  EXPECT_EQ(written(job), text);

  const TempFolder folder;
  Cache cache(folder.path(), 64 * kMiB);
  const Outcome outcome = again(LocalExecutor(choose_isolation("auto"), cache).run(job, {}));
  ASSERT_EQ(outcome.cases.size(), 2U);
  EXPECT_TRUE(answers(outcome, job));
  EXPECT_EQ(outcome.cases[0].call, CallEnd::returned);
  EXPECT_EQ(outcome.cases[0].validators.at(0).feedback, (Files{{"said", "\xff가!\n"}}));
  EXPECT_EQ(outcome.cases[1].output, std::string(1000, 'a') + "!\n");
}

TEST_F(JobAsJson, KeepsMessagesFactsAndTypesWhole) {
  const Outcome outcome{{.error = say("{} is empty", "a.py") + "{", .facts = {.test_lines = {3}}}};
  EXPECT_EQ(again(outcome).build.error, outcome.build.error);
  EXPECT_EQ(again(outcome).build.facts, outcome.build.facts);
  ProgramSource unhurried = *python("");
  unhurried.compile_limits.wall_seconds = 0;
  EXPECT_EQ(again(unhurried).compile_limits.wall_seconds, 0);
  EXPECT_TRUE(
      again(*python("", parse_signature("char f(char c)"))).signature.value_or(Signature{}).returns.is_character);
}

TEST_F(JobAsJson, RefusesWhatIsUnsafeToRun) {
  const std::vector<std::function<void(Job&)>> spoilers = {
      [](Job& job) { job.files["a/../../b"]; },
      [](Job& job) { job.validation.feedback["/b"]; },
      [](Job& job) { job.limits.cpu_seconds = -1; },
      [](Job& job) { job.limits.memory_bytes = UINT64_MAX; },
      [](Job& job) { job.arguments = {std::string(1, '\0')}; },
      [](Job& job) { job.validation.programs = {nullptr}; },
      [](Job& job) { job.reuse = static_cast<Reuse>(9); },
      [](Job& job) { job = {}; },
      [](Job& job) {
        job.program = python("", Signature{{"f", {}, {"int", 99}}});
      },
      [](Job& job) {
        ProgramSource source = *job.program;
        source.compiled = std::make_shared<const CompiledFiles>(CompiledFiles{"", {{"../a", ""}}});
        job.program = std::make_shared<const ProgramSource>(source);
      }};
  for (const auto& spoil : spoilers) {
    Job job = job_with_everything();
    spoil(job);
    EXPECT_THROW(again(job), JudgeError) << &spoil - spoilers.data();
  }
  EXPECT_THROW(from_json_text<Job>("{}", finder_), JudgeError);
  EXPECT_THROW(from_json_text<ProgramSource>("{}", finder_), JudgeError);
  EXPECT_THROW(from_json_text<Job>(std::string(1'000'000, '[') + std::string(1'000'000, ']'), finder_), JudgeError);
  EXPECT_THROW(again(Message("{0}{0}", {"a", "b"})), JudgeError);
  EXPECT_FALSE(answers({}, job_with_everything()));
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
