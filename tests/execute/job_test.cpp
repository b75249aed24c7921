#include <gtest/gtest.h>

#include "execute/interpreter.hpp"
#include "execute/job_checks.hpp"
#include "execute/job_json.hpp"
#include "execute/local_executor.hpp"
#include "sandbox/isolation.hpp"
#include "support/digest.hpp"
#include "task/declaration.hpp"

namespace umpire {
namespace {

ProgramHandle python(const std::string& text, const Task& task = {}) {
  return std::make_shared<const ProgramSource>(ProgramSource{
      {&recipe_named("python3"), {{"a.py", text}}}, task.is_callable() ? Form::function : Form::program, task});
}

CasesJob job_with_everything() {
  const std::string validator =
      "import sys; open(sys.argv[3] + 'said', 'wb').write(b'\\xff' + sys.stdin.buffer.read()); exit(42)";
  return {
      {.program = python("def solution(s): return s + open('extra').read()", parse_task("string solution(string s)")),
       .cases = {{"가\n", "x"}, {std::string(1000, 'a') + "\n", "\xff"}},
       .files = {{"extra", "!"}},
       .limits = {5, 20, 256 * kMiB},
       .output_bytes = kMiB,
       .validation = {{python(validator)}, {"flag"}, {5, 20, 256 * kMiB}, kMiB}}};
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
  const std::string text = written(Job{job_with_everything()});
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
  for (const char* task : {"char f(TreeNode[] c)", "void f(int n, int[] a)", "class A { A(); int f(char c); }"})
    EXPECT_EQ(again(*python("", parse_task(task))).task.text(), parse_task(task).text());
}

TEST_F(JobAsJson, RefusesWhatIsUnsafeToRun) {
  const std::vector<std::function<void(CasesJob&)>> spoilers = {
      [](CasesJob& job) { job.files["a/../../b"]; },
      [](CasesJob& job) { job.validation.feedback["/b"]; },
      [](CasesJob& job) { job.limits.cpu_seconds = -1; },
      [](CasesJob& job) { job.limits.memory_bytes = UINT64_MAX; },
      [](CasesJob& job) { job.arguments = {std::string(1, '\0')}; },
      [](CasesJob& job) { job.validation.programs = {nullptr}; },
      [](CasesJob& job) { job = {}; },
      [](CasesJob& job) {
        job.program = python("", {FunctionTask{{"f", {}, array_of({Type::int32}, 99)}}});
      },
      [](CasesJob& job) {
        ProgramSource source = *job.program;
        source.compiled = std::make_shared<const CompiledFiles>(CompiledFiles{"", {{"../a", ""}}});
        job.program = std::make_shared<const ProgramSource>(source);
      }};
  for (const auto& spoil : spoilers) {
    CasesJob job = job_with_everything();
    spoil(job);
    EXPECT_THROW(again(Job{job}), JudgeError) << &spoil - spoilers.data();
  }
  EXPECT_THROW(again(Job{BatchJob{job_with_everything(), static_cast<Reuse>(9)}}), JudgeError);
  EXPECT_THROW(from_json_text<Job>("{}", finder_), JudgeError);
  EXPECT_THROW(from_json_text<ProgramSource>("{}", finder_), JudgeError);
  EXPECT_THROW(from_json_text<Job>(std::string(1'000'000, '[') + std::string(1'000'000, ']'), finder_), JudgeError);
  EXPECT_THROW(again(Message("{0}{0}", {"a", "b"})), JudgeError);
  EXPECT_FALSE(answers({}, {job_with_everything()}));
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

  Task task_{DialogueTask{parse_signature("int solution(int n)"), {parse_signature("int ask(int question)")}}};
  FrameReader frames_;
  Interpreter interpreter_{task_, frames_, "", true};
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
