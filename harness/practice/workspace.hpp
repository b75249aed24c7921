#pragma once

// The learner's side of a session's folder: statements, solutions and their own cases.

#include "judge/grader.hpp"
#include "judge/model.hpp"
#include "practice/session.hpp"

namespace umpire {

/// Adds a problem to a session that has not begun. Returns the solution's file; one that is there is kept.
fs::path set_out_problem(Session& session, const Problem& problem, const fs::path& archive, const Locale& locale);

/// The problem that `name` names, or whose folder has the file of that name; or if that is empty the one whose folder
/// holds `current_folder`. Throws UserError.
const SessionProblem& choose_problem(const Session& session, const std::string& name, const fs::path& current_folder);

/// The file that `name` names, if it names one; else the `solution.*` saved last, so that a learner may change
/// language. Throws UserError.
fs::path solution_file(const Session& session, const SessionProblem& problem, const std::string& name);

fs::path own_cases_folder(const Session& session, const SessionProblem& problem);

/// The samples, then the learner's files, then `inputs`. An invalid one is explained in `faults` instead.
std::vector<NamedTest> visible_tests(TestRunner& runner, Model& model, const fs::path& own_cases, const Strings& inputs,
                                     Messages& faults);

}  // namespace umpire
