#pragma once

// The learner's side of a session's folder: statements, solutions and their own cases.

#include "judge/grader.hpp"
#include "judge/model.hpp"
#include "practice/session.hpp"

namespace umpire {

/// How a session remembers a problem. `archive` is what it was unpacked from, if it was.
SessionProblem listing_of(const Problem& problem, const fs::path& archive, const fs::path& session_folder);

/// Adds a problem to a session that has not begun. Returns the solution's file; one that is there is kept.
fs::path set_out_problem(Session& session, const Problem& problem, const fs::path& archive, const Locale& locale);

/// The problem that `name` names, or whose folder has the file of that name; or if that is empty the one whose folder
/// holds `current_folder`. Throws UserError.
const SessionProblem& choose_problem(const Session& session, const std::string& name, const fs::path& current_folder);

/// The file that `name` names, if it names one; else the `solution.*` saved last, so that a learner may change
/// language. Throws UserError.
fs::path solution_file(const Session& session, const SessionProblem& problem, const std::string& name);

std::string usual_solution_name(const Recipe& language);
/// The `solution.*` files that there are, the one saved last first.
std::vector<fs::path> solutions_of(const Session& session, const SessionProblem& problem);
/// The solution in one language, which need not exist yet.
fs::path solution_in(const Session& session, const SessionProblem& problem, const Recipe& language);

/// Markdown that the learner gave for a problem with no statement. It need not exist.
fs::path pasted_statement_file(const Session& session, const SessionProblem& problem);

fs::path own_cases_folder(const Session& session, const SessionProblem& problem);
/// Their inputs.
std::vector<fs::path> own_case_files(const fs::path& folder);
/// It need not exist.
fs::path own_answer_file(fs::path input_file);

/// The samples, then the learner's files, then `inputs`. An invalid one is explained in `faults` instead. `model` may
/// be null.
std::vector<NamedTest> visible_tests(TestRunner& runner, Model* model, const fs::path& own_cases, const Strings& inputs,
                                     Messages& faults);

}  // namespace umpire
