#include "practice/new_problem.hpp"

#include <fmt/format.h>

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

Message task_sentence(const Signature* signature) {
  if (signature == nullptr) return say("Write a program that reads standard input and prints the answer.");
  Strings parameters;
  for (const Parameter& parameter : signature->parameters)
    parameters.push_back(parameter.type.name() + " " + parameter.name);
  return say("Write the function `{}`.",
             signature->returns.name() + " " + signature->name + "(" + join(parameters, ", ") + ")");
}

}  // namespace

void write_new_problem(const fs::path& folder, const Signature* signature, const std::vector<Example>& examples,
                       const Locale& locale) {
  if (fs::exists(folder) && !(is_folder(folder) && fs::is_empty(folder)))
    throw UserError(say("{}: is already there. Name a new or empty folder.", folder.string()));
  fs::create_directories(folder / "submissions" / "accepted");
  fs::create_directories(folder / "generators");
  Files files;
  files["problem.yaml"] =
      "problem_format_version: 2025-09\nname: " + yaml_quoted(decode_name(fs::canonical(folder).filename().string())) +
      "\nlimits:\n  time_limit: 5\n  memory: 512\n";
  files["umpire.yaml"] = "format: 1\n" + (signature != nullptr ? function_settings(*signature) : "");
  files["statement/problem." + locale.id() + ".md"] = locale(task_sentence(signature)) + "\n";
  const bool has_fractions = signature != nullptr && signature->returns.scalar == "double";
  if (has_fractions || signature == nullptr) {
    for (const std::string group : {"sample", "secret"}) {
      files["data/" + group + "/test_group.yaml"] = has_fractions
                                                        ? "output_validator_args: [float_tolerance, \"1e-6\"]\n"
                                                        : "output_validator_args: [case_sensitive]\n";
    }
  }
  for (size_t i = 0; i < examples.size(); ++i) {
    const std::string stem = fmt::format("data/sample/{:0{}}", i + 1, std::to_string(examples.size()).size());
    files[stem + ".in"] = examples[i].input;
    files[stem + ".ans"] = examples[i].answer;
  }
  write_files(folder, files);
}

}  // namespace umpire
