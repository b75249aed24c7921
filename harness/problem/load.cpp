#include "problem/load.hpp"

#include <fmt/format.h>

#include "language/recipe.hpp"
#include "problem/settings.hpp"
#include "problem/test_tree.hpp"
#include "support/archive.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

constexpr int kDeepestPackageSearch = 6;
constexpr double kPlainTimeLimit = 5;

/// Where a bare folder keeps its tests; empty if it has none.
fs::path plain_tests_in(const fs::path& folder) {
  for (const fs::path& place : {folder, folder / "test", folder / "tests"}) {
    for (const fs::path& file : list_folder(place)) {
      if (file.extension() == ".in") return place;
    }
  }
  return {};
}

bool is_default(const fs::path& built_in) { return Yaml::load(built_in / "umpire.yaml")["default"].flag(false); }

fs::path locate(const std::string& name) {
  if (is_package(name) || (is_file(name) && is_archive(name))) return name;
  Strings known;
  for (const fs::path& folder : built_in_problems()) {
    known.push_back(folder.filename().string());
    // A person's own folder of tests must not be hidden by a problem that a later release adds.
    if (known.back() == name && (plain_tests_in(name).empty() || is_default(folder))) return folder;
  }
  if (!plain_tests_in(name).empty()) return name;
  for (const fs::path& folder : built_in_problems()) {
    for (const std::string& alias : Yaml::load(folder / "umpire.yaml")["aliases"].texts()) {
      if (fold_name(alias) == fold_name(decode_name(name))) return folder;
    }
  }
  if (is_folder(name))
    throw UserError(
        say("{}: it has neither problem.yaml nor NAME.in files. Give the folder of a problem package.", name));
  throw UserError(say("{}: no such problem. Give the path of a package, or one of: {}.", name, join(known, ", ")));
}

void refuse_links_out(const fs::path& folder) {
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
       entry != end; entry.increment(failure)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.')) entry.disable_recursion_pending();
    if (name.starts_with('.') && name != ".timelimit") continue;
    if (!entry->is_symlink(failure)) continue;
    const fs::path target = fs::weakly_canonical(entry->path(), failure);
    if (failure || !is_within(target, folder))
      throw UserError(
          say("{}: this link leads out of the package. Replace it by a copy of the file.", entry->path().string()));
    if (is_within(entry->path(), target))
      throw UserError(say("{}: this link loops. Remove it.", entry->path().string()));
  }
}

void unpack_package(Problem& problem, const fs::path& archive, const StopToken& stop) {
  problem.unpacked = std::make_shared<TempFolder>();
  ArchiveAllowance allowance;
  const fs::path folder = problem.unpacked->path() / archive.stem();
  unpack_archive(archive, folder, allowance, stop);
  const std::vector<fs::path> inside = packages_below(folder);
  if (inside.size() != 1 && plain_tests_in(folder).empty()) {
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
  for (const fs::path& validator : problem.output_validators) add_tree(validator);
  add_tree(problem.grader);
  digest.add(format_number(problem.limits.time_seconds));
  for (const Group& group : problem.groups) {
    digest.add(group.name);
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) add_tree(problem.folder / "data" / group.name / name);
  }
  for (const Case& test : problem.cases) {
    digest.add(test.name).add(test.input.digest()).add(test.answer.digest()).add(test.hint);
    digest.add_all(test.settings->arguments).add_all(test.settings->validator_arguments);
    if (!test.files.empty()) add_tree(test.files);
  }
  return digest.hex();
}

void find_packages(const fs::path& folder, int depth, std::vector<fs::path>& found) {
  if (is_package(folder)) return found.push_back(folder);
  if (depth == kDeepestPackageSearch) return;
  for (const fs::path& entry : list_folder(folder)) {
    std::error_code ignored;
    if (is_folder(entry) && !fs::is_symlink(entry, ignored)) find_packages(entry, depth + 1, found);
  }
}

}  // namespace

bool is_package(const fs::path& folder) { return is_file(folder / "problem.yaml"); }

bool is_built_in(const fs::path& package) { return package.parent_path() == fs::canonical(resource("testcases")); }

Problem load_outline(const fs::path& package) {
  Problem problem{.id = decode_name(package.filename().string()), .folder = package};
  read_problem_settings(problem);
  read_umpire_settings(problem);
  return problem;
}

Problem load_problem(const std::string& name_or_path, Tests tests, const StopToken& stop) {
  const fs::path location = locate(name_or_path);
  Problem problem;
  if (is_folder(location)) {
    problem.folder = fs::canonical(location);
  } else {
    unpack_package(problem, location, stop);
  }
  problem.id = decode_name(problem.folder.filename().string());
  if (is_package(problem.folder)) {
    refuse_links_out(problem.folder);
    read_problem_settings(problem);
    read_umpire_settings(problem);
    if (!is_within(problem.reference_folder, problem.folder)) refuse_links_out(problem.reference_folder);
    read_test_tree(problem, tests == Tests::may_be_incomplete);
  } else {
    const fs::path folder = plain_tests_in(problem.folder);
    refuse_links_out(folder);
    problem.version = "plain";
    problem.limits.time_seconds = kPlainTimeLimit;
    problem.reference_folder = problem.folder / "submissions";
    read_plain_tests(problem, folder);
  }
  if (tests == Tests::complete && problem.cases.empty()) {
    throw UserError(say("{}: there are no tests. Put NAME.in and NAME.ans files in data/secret.",
                        (problem.folder / "data").string()));
  }
  problem.digest = digest_of_problem(problem);
  return problem;
}

std::vector<Problem> load_problems(Strings names, const StopToken& stop) {
  for (const fs::path& folder : names.empty() ? default_problems() : std::vector<fs::path>{})
    names.push_back(folder.string());
  std::vector<Problem> problems;
  for (const std::string& name : names) {
    Problem problem = load_problem(name, Tests::complete, stop);
    if (std::any_of(problems.begin(), problems.end(), [&](const Problem& other) { return other.id == problem.id; })) {
      throw UserError(
          say("{}: another problem is also called {}. List each once, or rename its folder.", name, problem.id));
    }
    problems.push_back(std::move(problem));
  }
  return problems;
}

void prepare_for_grading(Problem& problem, const LimitOverrides& overrides) {
  if (overrides.time_seconds > 0) problem.limits.time_seconds = overrides.time_seconds;
  if (overrides.memory_mib > 0) problem.limits.memory_mib = overrides.memory_mib;
  if (!problem.folder.empty()) problem.references = read_references(problem, problem.warnings);
}

std::vector<fs::path> built_in_problems() { return packages_below(resource("testcases")); }

std::vector<fs::path> default_problems() {
  std::vector<fs::path> folders = built_in_problems();
  std::erase_if(folders, [](const fs::path& folder) { return !is_default(folder); });
  return folders;
}

std::vector<fs::path> packages_below(const fs::path& folder) {
  std::vector<fs::path> found;
  find_packages(folder, 0, found);
  return found;
}

}  // namespace umpire
