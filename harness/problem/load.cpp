#include "problem/load.hpp"

#include <fmt/format.h>

#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/formats.hpp"
#include "problem/tool_files.hpp"
#include "support/archive.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

bool is_default(const fs::path& built_in) { return Yaml::load(built_in / "umpire.yaml")["default"].flag(false); }

/// Empty if there is none.
fs::path locate(const std::string& name) {
  if (is_package(name) || (is_file(name) && is_archive(name))) return name;
  for (const fs::path& folder : built_in_problems()) {
    // A person's own folder of tests must not be hidden by a problem that a later release adds.
    if (folder.filename() == name && (!has_dot_in_files(name) || is_default(folder))) return folder;
  }
  if (has_dot_in_files(name)) return name;
  for (const fs::path& folder : built_in_problems()) {
    for (const std::string& alias : Yaml::load(folder / "umpire.yaml")["aliases"].texts()) {
      if (fold_name(alias) == fold_name(decode_name(name))) return folder;
    }
  }
  return is_folder(name) ? name : "";
}

void unpack_package(Problem& problem, const fs::path& archive, const StopToken& stop) {
  problem.unpacked = std::make_shared<TempFolder>();
  ArchiveAllowance allowance;
  const fs::path folder = problem.unpacked->path() / archive.stem();
  unpack_archive(archive, folder, allowance, stop);
  const std::vector<fs::path> inside = packages_below(folder);
  if (inside.size() > 1 && !has_dot_in_files(folder)) {
    throw UserError(
        say("{}: it holds {} problem.yaml files. Pack exactly one problem in it.", archive.string(), inside.size()));
  }
  problem.folder = fs::canonical(inside.size() == 1 ? inside[0] : folder);
}

std::string digest_of_problem(const Problem& problem) {
  Digest digest;
  const auto add_tree = [&](const fs::path& path) {
    digest.add_files(is_file(path) || is_folder(path) ? read_files(path) : Files{});
  };
  for (const char* name : {"problem.yaml", "umpire.yaml", "include"}) add_tree(problem.folder / name);
  for (const fs::path& file : problem.settings_files) add_tree(file);
  if (problem.scoring.scheme == Scheme::as_given) digest.add("domjudge");
  for (const fs::path& validator : problem.output_validators) {
    add_tree(validator);
    if (const Files needed = files_needed_by(problem, validator); !needed.empty()) digest.add_files(needed);
  }
  add_tree(problem.grader);
  digest.add(format_number(problem.limits.time_seconds));
  for (const Group& group : problem.groups) {
    digest.add(group.name);
    for (const char* name : {"test_group.yaml", "testdata.yaml"})
      add_tree(problem.format.is_icpc() ? problem.folder / "data" / group.name / name : fs::path());
  }
  for (const Case& test : problem.cases) {
    digest.add(test.name).add(test.input.digest()).add(test.answer.digest()).add(test.hint);
    digest.add_all(test.settings->arguments).add_all(test.settings->validator_arguments);
    if (!test.files.empty()) add_tree(test.files);
  }
  return digest.hex();
}

}  // namespace

bool is_built_in(const fs::path& package) { return package.parent_path() == fs::canonical(resource("testcases")); }

Problem load_outline(const fs::path& package) {
  Problem problem{.id = decode_name(package.filename().string()), .folder = package};
  if (const auto read = format_of(package).read_outline) read(problem);
  return problem;
}

Problem load_problem(const std::string& name_or_path, Tests tests, const StopToken& stop) {
  const fs::path location = locate(name_or_path);
  if (location.empty()) {
    Strings known;
    for (const fs::path& folder : built_in_problems()) known.push_back(folder.filename().string());
    throw UserError(
        say("{}: no such problem. Give the path of a package, or one of: {}.", name_or_path, join(known, ", ")));
  }
  Problem problem;
  if (is_folder(location)) {
    problem.folder = fs::canonical(location);
  } else {
    unpack_package(problem, location, stop);
  }
  problem.id = decode_name(problem.folder.filename().string());
  format_of(problem.folder).read(problem, {name_or_path, tests, stop});
  if (tests != Tests::may_be_incomplete && !problem.unmade_tests.empty())
    throw UserError(name_or_path + ": " + lack_of_tests(problem) + ".");
  if (tests == Tests::complete && problem.cases.empty()) {
    throw UserError(say("{}: there are no tests. Put NAME.in and NAME.ans files in data/secret.",
                        (problem.folder / "data").string()));
  }
  problem.sweep.validator = validator_to_run_backwards(problem);
  problem.digest = digest_of_problem(problem);
  return problem;
}

std::string lack_of_tests(const Problem& problem) {
  return fmt::format(
      "{} of its {} tests lack their input or answer, as in a standard Polygon package. {}, or download "
      "the full package",
      problem.unmade_tests.size(), problem.cases.size(),
      problem.unpacked ? "Unpack it and run `umpire generate`" : "Run `umpire generate`");
}

bool names_a_package(const std::string& name_or_path) { return !locate(name_or_path).empty(); }

std::vector<Problem> load_problems(Strings names, const std::function<Problem(const std::string&)>& load) {
  for (const fs::path& folder : names.empty() ? default_problems() : std::vector<fs::path>{})
    names.push_back(folder.string());
  std::vector<Problem> problems;
  for (const std::string& name : names) {
    Problem problem = load(name);
    if (std::any_of(problems.begin(), problems.end(), [&](const Problem& other) { return other.id == problem.id; })) {
      throw UserError(
          say("{}: another problem is also called {}. List each once, or rename its folder.", name, problem.id));
    }
    if (problem.is_minimised)
      throw UserError(say(
          "{}: a lower score is better in it, so its scores cannot be ranked or added up. Use `umpire grade`.", name));
    problems.push_back(std::move(problem));
  }
  return problems;
}

void prepare_for_grading(Problem& problem, const LimitOverrides& overrides) {
  if (overrides.time_seconds > 0) problem.limits.time_seconds = overrides.time_seconds;
  if (overrides.memory_mib > 0) problem.limits.memory_mib = overrides.memory_mib;
  for (auto& [language, limits] : problem.limits.by_language) {
    if (overrides.time_seconds > 0) limits.time = {};
    if (overrides.memory_mib > 0) limits.memory = {};
  }
  if (!problem.folder.empty()) problem.references = read_references(problem, problem.warnings);
}

std::vector<fs::path> built_in_problems() {
  std::vector<fs::path> folders = list_folder(resource("testcases"));
  std::erase_if(folders, [](const fs::path& folder) { return !is_package(folder); });
  return folders;
}

std::vector<fs::path> default_problems() {
  std::vector<fs::path> folders = built_in_problems();
  std::erase_if(folders, [](const fs::path& folder) { return !is_default(folder); });
  return folders;
}

}  // namespace umpire
