#include "problem/formats/icpc/unused_parts.hpp"

#include "problem/formats/bare/plain_tests.hpp"
#include "problem/tool_files.hpp"

namespace umpire {
namespace {

bool holds_inputs(const fs::path& path) {
  const std::vector<fs::path> files = is_folder(path) ? list_files(path) : std::vector{path};
  return std::any_of(files.begin(), files.end(), [](const fs::path& file) { return file.extension() == ".in"; });
}

bool is_used_validator(const Problem& problem, const fs::path& entry) {
  std::error_code ignored;
  for (const fs::path& validator : problem.output_validators) {
    for (const fs::path& file : is_folder(validator) ? list_files(validator) : std::vector{validator}) {
      if (is_within(fs::weakly_canonical(file, ignored), entry)) return true;
    }
  }
  return false;
}

std::string why_unused_at_top(const Problem& problem, const fs::path& entry) {
  static const Pattern checker(
      R"((?i)\A(?:\w*check(?:ers?)?|chk|spj|interactors?|validators?|output[-_]?validator.+)(?:\.\w+)?\z)");
  static const Pattern settings(
      R"((?i)\A(?:umpire\.yml|init\.yml|submissions\.ya?ml|testdata\.ya?ml|test_group\.ya?ml)\z)");
  const std::string name = entry.filename().string();
  if (name == "output_validators" || name == "output_validator") {
    const std::vector<fs::path>& used = problem.output_validators;
    const bool is_passed_over = !used.empty() && !is_within(used[0], entry) && !programs_in(entry).empty();
    return is_passed_over ? "not run, since the package has " + used[0].string() : "";
  }
  if (checker.found_in(name) && !is_used_validator(problem, entry) && (is_folder(entry) || is_source_code(entry)))
    return std::string("not run. A checker belongs in ") +
           (problem.format.is_legacy() ? "output_validators/" : "output_validator/");
  if (name == "input_validator") return "not run. Call the folder input_validators";
  if (name == "solutions" && is_folder(entry) && !is_folder(problem.reference_folder))
    return "not run. Move them into submissions/accepted and its like";
  if (name == "answer_validators") return "answer validators are not supported, so these are not run";
  if (settings.found_in(name)) return "not read under this name, or at this place";
  if (has({"test", "tests", "secret", "sample"}, name) && holds_inputs(entry))
    return "its tests are not run. Move them to data/secret";
  const auto is_custom = [](const Group& group) { return group.has_custom_grader; };
  if (name != "graders" || problem.grader.empty()) return "";
  if (std::none_of(problem.groups.begin(), problem.groups.end(), is_custom))
    return "not run, since no legacy group has `grading: custom`";
  return programs_in(entry).size() > 1 ? "only " + problem.grader.filename().string() + " is run" : "";
}

}  // namespace

void name_unused_parts(Problem& problem) {
  const auto warn = [&](const fs::path& path, const std::string& text) {
    if (!text.empty()) problem.warnings.push_back(path.string() + ": " + text);
  };
  for (const fs::path& entry : list_folder(problem.folder)) warn(entry, why_unused_at_top(problem, entry));
  const Strings read = {"sample",         "secret",      "invalid_input", "invalid_inputs",
                        "invalid_output", "valid_input", "valid_output"};
  for (const fs::path& entry : list_folder(problem.folder / "data")) {
    if (!has(read, entry.filename().string()) && holds_inputs(entry))
      warn(entry, "not run, since tests are read from data/sample and data/secret");
  }
  static const Pattern packed_test(R"(\.(?:in|ans)\.\w+\z|\A[^.]*\.(?:zip|7z|tgz|tar(?:\.\w+)?)\z)");
  for (const Group& group : problem.groups) {
    Strings names;
    for (const fs::path& entry : list_folder(problem.folder / "data" / group.name)) {
      const std::string name = entry.filename().string();
      if (packed_test.found_in(name) && !has({".statement", ".download"}, entry.extension().string()))
        names.push_back(name);
    }
    if (!names.empty()) warn(problem.folder / "data" / group.name, "not read as tests: " + some_of(names));
  }
  if (problem.is_interactive && problem.output_validators.size() == 1 &&
      mentions(problem.output_validators[0], R"(\btout\s*<<)"))
    warn(problem.output_validators[0],
         "no checker reads what it writes to tout. If that decides the verdict, put the checker beside it in "
         "output_validators/");
  for (const fs::path& entry : list_folder(problem.reference_folder)) {
    if (is_file(entry) && is_source_code(entry)) warn(entry, "not run. Move it into a folder such as accepted/");
    if (entry.filename() == "submissions.yml") warn(entry, "not read. Call it submissions.yaml");
  }
}

}  // namespace umpire
