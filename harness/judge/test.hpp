#pragma once

// One input, and what came of running a solution on it.

#include "execute/job.hpp"
#include "judge/result.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// An input with all that is needed to run it and judge it.
struct Test {
  std::string input;
  std::string answer;
  std::shared_ptr<const CaseSettings> settings;
  /// Put in the solution's working folder.
  Files files;
};

Test test_of(const Case& stored);

/// A test that is not one of the package's. It takes the validator arguments of the hidden tests.
Test test_from(const Problem& problem, std::string input, std::string answer = "");

/// Any one test, to see what a program does with it. With no cases it may only be of the right types.
Test probe_of(const Problem& problem);

/// A submission in one form, and how its build went.
struct Solution {
  ProgramHandle program;
  BuildReport build;

  bool is_built() const { return build.error.empty(); }
  bool is_function() const { return program->called() != nullptr; }
  /// Its result is a bare pointer, which is read to the length of an answer that is already known.
  bool is_told_the_length() const;
};

/// A verdict, and why.
struct Ruling {
  Verdict verdict = Verdict::AC;
  Message message;
  /// What a contestant is told in its place, where it has words that a validator meant for the judges.
  std::optional<Message> team_message;
};

/// One run of a solution on a Test, once it has been ruled on.
struct TestRun {
  Ruling ruling;
  /// The output, or what was said in a dialogue.
  std::string output;
  std::string prints;
  Ending ending;
  /// What the validator left.
  Files feedback;
  CallEnd call = CallEnd::none;
  std::string worker;
  /// False if the process served other inputs too.
  bool had_own_process = true;

  bool passed() const { return ruling.verdict == Verdict::AC; }
  Metrics metrics() const;
};

Evidence evidence_of(const Problem& problem, const Test& test, const TestRun& run);
CaseResult case_result(const std::string& name, const TestRun& run);

}  // namespace umpire
