#include "practice/workspace.hpp"

#include "judge/input_validation.hpp"
#include "language/templates.hpp"
#include "problem/load.hpp"
#include "problem/statement.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

void write_unless_there(const fs::path& file, const std::string& content) {
  if (!fs::exists(fs::symlink_status(file))) write_file(file, content);
}

bool names_a_solution(const std::string& name) { return is_file(name) && is_source_code(name); }

std::optional<std::string> own_answer(const fs::path& input_file) {
  const fs::path file = own_answer_file(input_file);
  return is_file(file) ? std::optional(with_final_newline(read_text(file))) : std::nullopt;
}

}  // namespace

SessionProblem listing_of(const Problem& problem, const fs::path& archive, const fs::path& session_folder) {
  if (is_built_in(problem.folder)) return {problem.id};
  if (!problem.made_from.empty()) return {problem.id, problem.made_from};
  const fs::path package = problem.unpacked ? fs::canonical(archive) : problem.folder;
  return {problem.id, package.string(), package.lexically_relative(session_folder).string()};
}

fs::path set_out_problem(Session& session, const Problem& problem, const fs::path& archive, const Locale& locale) {
  const fs::path folder = session.folder / problem.id;
  if (is_within(fs::weakly_canonical(folder), problem.folder))
    throw UserError(say("{}: this is the problem's own package. Practise in another folder.", folder.string()));
  session.problems.push_back(listing_of(problem, archive, session.folder));

  const Recipe& chosen = recipe_named(session.language);
  const Recipe& recipe = problem.schema ? recipe_named("sql") : chosen.is_query() ? recipe_named("python3") : chosen;
  fs::path solution = folder / usual_solution_name(recipe);
  write_unless_there(solution, starter_code(recipe, problem.task));
  write_unless_there(folder / "statement.md", locale(statement_markdown(problem, locale.id())));
  fs::create_directories(own_cases_folder(session, session.problems.back()));
  return solution;
}

const SessionProblem& choose_problem(const Session& session, const std::string& name, const fs::path& current_folder) {
  if (names_a_solution(name)) {
    const fs::path beside = fs::canonical(name).parent_path();
    const bool is_in_a_problem = beside != session.folder && is_within(beside, session.folder);
    return choose_problem(session, "", is_in_a_problem ? beside : current_folder);
  }
  Strings ids;
  for (const SessionProblem& problem : session.problems) {
    ids.push_back(problem.id);
    if (name.empty() ? session.problems.size() == 1 || is_within(current_folder, session.folder / problem.id)
                     : fold_name(name) == fold_name(problem.id))
      return problem;
  }
  if (name.empty()) throw UserError(say("Which problem? Go into its folder, or name one of: {}.", join(ids, ", ")));
  for (const SessionProblem& problem : session.problems) {
    // One from the library has only its number for an alias.
    const bool is_made = problem.relative_package.empty() && !problem.package.empty();
    for (const std::string& alias : is_made ? Strings{problem.id.substr(problem.id.find(':') + 1)}
                                            : load_problem(session.package_of(problem)).aliases) {
      if (fold_name(alias) == fold_name(decode_name(name))) return problem;
    }
  }
  throw UserError(say("{}: is not in this session. Name one of: {}.", name, join(ids, ", ")));
}

fs::path solution_file(const Session& session, const SessionProblem& problem, const std::string& name) {
  if (names_a_solution(name)) return fs::absolute(name).lexically_normal();
  const std::vector<fs::path> solutions = solutions_of(session, problem);
  if (!solutions.empty()) return solutions[0];
  throw UserError(say("{}: is missing. Write your solution there.",
                      solution_in(session, problem, recipe_named(session.language)).string()));
}

std::string usual_solution_name(const Recipe& language) { return "solution" + language.extensions[0]; }

std::vector<fs::path> solutions_of(const Session& session, const SessionProblem& problem) {
  const std::string usual = usual_solution_name(recipe_named(session.language));
  // Of those saved at one moment, the one that the session began with comes first.
  std::multimap<std::pair<fs::file_time_type, bool>, fs::path, std::greater<>> by_time;
  std::error_code ignored;
  for (const fs::path& file : list_folder(session.folder / problem.id)) {
    if (ascii_lower(file.stem().string()) == "solution" && language_of(file) != nullptr && is_file(file))
      by_time.emplace(std::pair(fs::last_write_time(file, ignored), file.filename() == usual), file);
  }
  std::vector<fs::path> files;
  files.reserve(by_time.size());
  for (const auto& [time, file] : by_time) files.push_back(file);
  return files;
}

fs::path solution_in(const Session& session, const SessionProblem& problem, const Recipe& language) {
  for (const fs::path& file : solutions_of(session, problem)) {
    if (language_of(file) == &language) return file;
  }
  return session.folder / problem.id / usual_solution_name(language);
}

fs::path pasted_statement_file(const Session& session, const SessionProblem& problem) {
  return session.folder / problem.id / "pasted.md";
}

fs::path own_cases_folder(const Session& session, const SessionProblem& problem) {
  return session.folder / problem.id / "cases";
}

std::vector<fs::path> own_case_files(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".in" && file.extension() != ".txt"; });
  return files;
}

fs::path own_answer_file(fs::path input_file) {
  const fs::path usual = input_file.replace_extension(".ans");
  return !is_file(usual) && is_file(input_file.replace_extension(".out")) ? input_file : usual;
}

std::vector<NamedTest> visible_tests(TestRunner& runner, Model* model, const fs::path& own_cases, const Strings& inputs,
                                     Messages& faults) {
  std::vector<NamedTest> tests;
  for (const Case& stored : runner.problem().cases) {
    if (stored.is_sample())
      tests.push_back({stored.name, test_of(stored), Output::judged, is_for_judges(runner.problem(), stored)});
  }
  const auto add = [&](const std::string& name, const std::function<NamedTest()>& make) {
    try {
      tests.push_back(make());
    } catch (const UserError& error) {
      faults.push_back(name + ": " + error.message());
    }
  };
  for (const fs::path& file : own_case_files(own_cases)) {
    const std::string name = "cases/" + decode_name(file.filename().string());
    add(name, [&] { return own_test(runner, model, name, read_text(file), own_answer(file)); });
  }
  for (const std::string& input : inputs)
    add("--input", [&] { return own_test(runner, model, "--input", clean_test_data(input)); });
  return tests;
}

}  // namespace umpire
