#include <fmt/format.h>

#include "problem/statement.hpp"
#include "problem/tool_files.hpp"
#include "report/markdown_text.hpp"
#include "support/yaml.hpp"
#include "verify/export.hpp"

namespace umpire {
namespace {

[[noreturn]] void refuse_legacy(const Problem& problem, const std::string& feature) {
  throw UserError(problem.folder.string() + ": the legacy format has no " + feature +
                  ". Export it without --format legacy.");
}

std::string legacy_problem_settings(const Problem& problem) {
  const Yaml original = Yaml::load(problem.folder / "problem.yaml");
  std::string text = "name: " + yaml_quoted(problem.title()) + "\n";
  if (original["uuid"]) text += "uuid: " + original["uuid"].text() + "\n";
  if (const Yaml& source = original["source"]; source && !source.is_list()) {
    text += "source: " + yaml_quoted(source.is_map() ? source["name"].text() : source.text()) + "\n";
    if (source.is_map() && source["url"]) text += "source_url: " + yaml_quoted(source["url"].text()) + "\n";
  }
  for (const std::string key : {"license", "rights_owner"}) {
    if (original[key]) text += key + ": " + yaml_quoted(original[key].text()) + "\n";
  }
  if (problem.is_scoring) text += "type: scoring\n";
  if (!problem.output_validators.empty())
    text += problem.is_interactive ? "validation: custom interactive\n" : "validation: custom\n";
  const Limits& limits = problem.limits;
  return text +
         fmt::format("limits:\n  memory: {:.0f}\n  output: {:.0f}\n  time_multiplier: {}\n  time_safety_margin: {}\n",
                     limits.memory_mib, limits.output_mib, format_number(limits.accepted_to_limit),
                     format_number(limits.limit_to_too_slow));
}

std::string legacy_scoring(const Problem& problem, const Group& group, const Case* own_case) {
  if (!problem.is_scoring) return "";
  const std::string range = "range: 0 " + format_number(group.max_score) + "\n";
  if (group.name.empty()) return "on_reject: continue\ngrader_flags: ignore_sample\n" + range;
  const bool is_sum = group.aggregation == Aggregation::sum;
  return fmt::format("on_reject: {}\ngrader_flags: {}\naccept_score: {}\n{}", is_sum ? "continue" : "break",
                     is_sum ? "first_error sum accept_if_any_accepted" : "first_error min",
                     own_case != nullptr ? own_case->max_score : 0, range);
}

std::string legacy_validator_flags(const CaseSettings& settings) {
  const auto for_all = settings.input_validator_arguments.find("");
  return "output_validator_flags: " + yaml_quoted(join(settings.validator_arguments, " ")) +
         "\ninput_validator_flags: " +
         yaml_quoted(for_all == settings.input_validator_arguments.end() ? "" : join(for_all->second, " ")) + "\n";
}

void write_legacy_group(const Problem& problem, size_t index, const fs::path& data) {
  const Group& group = problem.groups[index];
  if (!group.required.empty()) refuse_legacy(problem, "require_pass");
  if (group.max_score == kUnbounded) refuse_legacy(problem, "unbounded max_score");
  const Case* first = nullptr;
  for (const Case& test : problem.cases) {
    if (test.group != index) continue;
    if (first == nullptr) first = &test;
    if (!test.settings->arguments.empty() || !test.files.empty())
      refuse_legacy(problem, "arguments or files for a solution");
    if (test.settings->validator_arguments != first->settings->validator_arguments)
      refuse_legacy(problem, "validator arguments for one case");
    // Every folder would be a group, so those that were not are flattened.
    const std::string stem =
        (data / group.name / replace_all(test.name.substr(group.name.size() + 1), "/", "-")).string();
    write_file(stem + ".in", test.input.text());
    write_file(stem + ".ans", test.answer.text());
    const fs::path dialogue = test.input.path().replace_extension(".interaction");
    if (is_file(dialogue)) write_file(stem + ".interaction", read_file(dialogue));
  }
  const std::string settings =
      legacy_scoring(problem, group, first) + (first != nullptr ? legacy_validator_flags(*first->settings) : "");
  if (!settings.empty()) write_file(data / group.name / "testdata.yaml", settings);
}

/// Writes a program in a folder of its own, with the constants filled in.
void write_legacy_program(const Problem& problem, const fs::path& program, const fs::path& folder) {
  Files files = read_files(program);
  for (auto& [name, content] : files) {
    content = problem.with_constants(content);
    if (contains(content, "score.txt") || contains(content, "score_multiplier.txt"))
      refuse_legacy(problem, "like for the scores that this validator gives");
  }
  write_files(folder / program.stem(), files);
}

}  // namespace

void write_legacy_package(const Problem& problem, const fs::path& folder, Strings& warnings) {
  if (problem.is_multi_pass()) refuse_legacy(problem, "multi-pass problems");
  if (problem.scoring.scheme != Scheme::shares) refuse_legacy(problem, "draft that mixes both versions' scoring keys");
  write_file(folder / "problem.yaml", legacy_problem_settings(problem));
  if (problem.limits.time_seconds > 0)
    write_file(folder / ".timelimit", format_number(problem.limits.time_seconds) + "\n");
  for (size_t index = 0; index < problem.groups.size(); ++index) write_legacy_group(problem, index, folder / "data");
  for (const fs::path& validator : input_validators_of(problem))
    write_legacy_program(problem, validator, folder / "input_validators");
  for (const fs::path& validator : problem.output_validators)
    write_legacy_program(problem, validator, folder / "output_validators");
  if (is_folder(problem.folder / "include")) write_files(folder / "include", read_files(problem.folder / "include"));

  const fs::path statement = statement_file(problem);
  if (statement.empty()) return;
  const fs::path target = folder / "problem_statement" / statement.filename();
  if (statement.extension() == ".md") {
    write_file(fs::path(target).replace_extension(".tex"),
               "\\problemname{" + std::string(trim(markdown_as_latex(problem.title()))) + "}\n\n" +
                   markdown_as_latex(problem.with_constants(read_text(statement))));
  } else {
    write_file(target, read_file(statement));
  }
  if (list_folder(statement.parent_path()).size() > 1)
    warnings.push_back("of " + statement.parent_path().string() + ", only " + statement.filename().string() +
                       " is exported");
}

}  // namespace umpire
