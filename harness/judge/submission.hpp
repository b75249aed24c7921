#pragma once

#include "execute/job.hpp"
#include "problem/problem.hpp"

namespace umpire {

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

/// The folder of include/ that is added to a solution in this language; empty if there is none.
fs::path included_folder(const Problem& problem, const Recipe& language);

/// A validator, generator or grader. Throws UserError.
ProgramHandle load_tool(const Problem& problem, const fs::path& path);

}  // namespace umpire
