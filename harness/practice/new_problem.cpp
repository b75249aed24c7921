#include "practice/new_problem.hpp"

#include <fmt/format.h>

#include "inputs/check.hpp"
#include "inputs/generator.hpp"
#include "judge/submission.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

std::string function_settings(const Signature& signature) {
  std::string text = "function:\n  name: " + yaml_quoted(signature.name) + "\n  parameters:\n";
  for (const Parameter& parameter : signature.parameters)
    text +=
        fmt::format("    - {{name: {}, type: {}}}\n", yaml_quoted(parameter.name), yaml_quoted(parameter.type.name()));
  return text + "  returns: " + yaml_quoted(signature.returns.name()) + "\n";
}

std::string list_setting(const std::string& key, const std::vector<inputs::Written>& lines) {
  std::string text = lines.empty() ? "" : key + ":\n";
  for (const inputs::Written& line : lines) text += "  - " + yaml_quoted(line.text) + "\n";
  return text;
}

void require_examples_within(const inputs::Rules& rules, const std::vector<Example>& examples) {
  for (size_t i = 0; i < examples.size(); ++i) {
    if (const std::optional<Message> fault = inputs::fault_in(rules, examples[i].input))
      throw UserError(say("example {} is not a valid input: {}. Mend the example or the rule.", i + 1, *fault));
  }
  inputs::simplest_input(rules);
}

Message task_sentence(const Signature* signature) {
  if (signature == nullptr) return say("Write a program that reads standard input and prints the answer.");
  Strings parameters;
  for (const Parameter& parameter : signature->parameters)
    parameters.push_back(parameter.type.name() + " " + parameter.name);
  return say("Write the function `{}`.",
             signature->returns.name() + " " + signature->name + "(" + join(parameters, ", ") + ")");
}

}  // namespace

void write_new_problem(const fs::path& folder, const ProblemSketch& sketch, const std::vector<Example>& examples,
                       const fs::path& model, const Locale& locale) {
  const Signature* signature = sketch.signature ? &*sketch.signature : nullptr;
  const Problem problem = bare_problem(sketch);
  if (problem.rules) require_examples_within(*problem.rules, examples);
  if (!model.empty()) load_submission(problem, model);
  if (fs::exists(folder) && !(is_folder(folder) && fs::is_empty(folder)))
    throw UserError(say("{}: is already there. Name a new or empty folder.", folder.string()));
  fs::create_directories(folder / "submissions" / "accepted");
  fs::create_directories(folder / "generators");
  Files files;
  for (const auto& [name, content] : model.empty() ? Files{} : read_files(model))
    files[("submissions/accepted" / (is_folder(model) ? fs::path("model") : fs::path()) / name).string()] = content;
  files["problem.yaml"] =
      "problem_format_version: 2025-09\nname: " + yaml_quoted(decode_name(fs::canonical(folder).filename().string())) +
      "\nlimits:\n  time_limit: 5\n  memory: 512\n";
  files["umpire.yaml"] = "format: 1\n" + (signature != nullptr ? function_settings(*signature) : "") +
                         list_setting("layout", sketch.layout) + list_setting("inputs", sketch.rules);
  files["statement/problem." + locale.id() + ".md"] = locale(task_sentence(signature)) + "\n";
  Strings flags = sketch.comparison();
  for (std::string& flag : flags) flag = is_identifier(flag) ? flag : yaml_quoted(flag);
  for (const std::string group : {"sample", "secret"}) {
    if (!flags.empty())
      files["data/" + group + "/test_group.yaml"] = "output_validator_args: [" + join(flags, ", ") + "]\n";
  }
  for (size_t i = 0; i < examples.size(); ++i) {
    const std::string stem = fmt::format("data/sample/{:0{}}", i + 1, std::to_string(examples.size()).size());
    files[stem + ".in"] = examples[i].input;
    files[stem + ".ans"] = examples[i].answer;
  }
  write_files(folder, files);
}

}  // namespace umpire
