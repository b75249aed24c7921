#pragma once

#include "execute/job.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// A solution as it was handed in, not yet built.
struct Submission {
  /// What the report calls it.
  std::string name;
  Source source;
  /// `program` or `function`; found out unless given.
  std::optional<Form> form;
  /// The function's name, where it is not the problem's.
  std::string entry;
};

/// Throws UserError if it cannot be read, and UnsupportedLanguage.
Submission load_submission(const Problem& problem, const fs::path& path, const std::string& language = "");
Submission load_reference(const Problem& problem, const Reference& reference);

/// A submission in one form, with the files that the problem adds to it.
ProgramHandle program_of(const Problem& problem, const Submission& submission, Form form);

/// Throws JudgeError if what include/ adds to a solution in this language starts a process.
void refuse_included_processes(const Problem& problem, const Recipe& language);

/// A validator, generator or grader. Throws UserError.
ProgramHandle load_tool(const Problem& problem, const fs::path& path);

}  // namespace umpire
