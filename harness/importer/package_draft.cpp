#include "importer/package_draft.hpp"

#include <fmt/format.h>

#include "problem/settings.hpp"
#include "support/encoding.hpp"
#include "support/markdown.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

std::string list_items(const Strings& items) {
  std::string text;
  for (const std::string& item : items) text += "  - " + yaml_quoted(item) + "\n";
  return text;
}

std::string list_setting(const std::string& key, const std::string& items) {
  return items.empty() ? "" : key + ":\n" + items;
}

std::string yaml_comment(const std::string& text) { return "  # " + join(words_of(printable(text)), " ") + "\n"; }

/// Each rule stands under the line that it came from, so that a person can check it.
std::string rule_settings(const StatementRules& rules, const Locale& locale) {
  std::string inputs;
  for (const auto& [source, made] : rules.lines) {
    if (!source.empty()) inputs += yaml_comment(made.empty() ? locale(say("Needs no rule: {}", source)) : source);
    inputs += list_items(made);
  }
  if (!rules.implied.empty())
    inputs += yaml_comment(locale(say("The statement does not say these, but every example obeys them."))) +
              list_items(rules.implied);
  if (!rules.guessed.empty())
    inputs += yaml_comment(locale(say("The unread lines may mean these, and every example obeys them."))) +
              list_items(rules.guessed);
  Strings unread = rules.unread;
  if (!rules.unbounded.empty()) unread.push_back(locale(say("No line bounds {}.", join(rules.unbounded, ", "))));
  return list_setting("layout", list_items(rules.layout)) + list_setting("inputs", inputs) +
         list_setting("unread", list_items(unread)) +
         (rules.has_unmet_line ? "# " +
                                     locale(say("Inputs from these rules would break an unread line. Write its rule, "
                                                "and delete the next line.")) +
                                     "\ntests: []\n"
                               : "");
}

}  // namespace

Files package_files(const PackageDraft& draft, const Locale& locale) {
  const auto setting = [](const std::string& key, const std::string& text) {
    return text.empty() ? "" : key + ": " + yaml_quoted(text) + "\n";
  };
  Files files = in_folder("submissions/accepted/", draft.solutions);
  files["problem.yaml"] =
      "problem_format_version: 2025-09\n" + setting("name", draft.title) +
      (draft.url.empty() ? ""
                         : "source:\n" + setting("  name", split(draft.url, '/').at(2)) + setting("  url", draft.url)) +
      fmt::format("limits:\n  time_limit: {}\n  memory: {}\n", draft.time_seconds, draft.memory_mib);
  files["umpire.yaml"] =
      "format: 1\n" + (draft.number.empty() ? "" : "aliases: [" + yaml_quoted(draft.number) + "]\n") +
      (draft.level > 0 ? fmt::format("level: {}\n", draft.level) : "") + setting("topic", draft.topic) +
      task_settings(draft.task) +
      (draft.spacing == Spacing::any || draft.task.as<ProgramTask>() == nullptr
           ? ""
           : "spacing: " + kSpacingNames.at(static_cast<size_t>(draft.spacing)) + "\n") +
      language_limits_setting(draft.language_limits) +
      (draft.answers == Answers::one ? "" : "answers: " + kAnswersNames.at(static_cast<size_t>(draft.answers)) + "\n") +
      list_setting("files",
                   setting("  input", draft.named_files.input) + setting("  output", draft.named_files.output)) +
      (draft.tested ? "tested: " + name_of(*draft.tested) + "\n" : "") + rule_settings(draft.rules, locale);
  files["statement/problem." + draft.language + ".md"] = draft.statement;
  Strings flags = ProblemSketch{draft.task, {}, {}, draft.tolerance}.comparison();
  for (std::string& flag : flags) flag = is_identifier(flag) ? flag : yaml_quoted(flag);
  for (const std::string group : {"sample", "secret"}) {
    if (!flags.empty())
      files["data/" + group + "/test_group.yaml"] = "output_validator_args: [" + join(flags, ", ") + "]\n";
  }
  for (size_t i = 0; i < draft.examples.size(); ++i) {
    const std::string stem = fmt::format("data/sample/{:0{}}", i + 1, std::to_string(draft.examples.size()).size());
    files[stem + ".in"] = draft.examples[i].input;
    files[stem + ".ans"] = draft.examples[i].answer;
  }
  return files;
}

Message task_sentence(const Task& task) {
  if (const auto* query = task.as<QueryTask>())
    return say("Write a query for these tables.") + "\n\n" + std::string(trim_end(markdown_fence(query->schema)));
  if (!task.is_callable()) return say("Write a program that reads standard input and prints the answer.");
  if (task.as<MethodsTask>() != nullptr) return say("Write `{}`.", task.text());
  const auto* function = task.as<FunctionTask>();
  const Message sentence = say("Write the function `{}`.", task.text());
  return function == nullptr || !function->changed
             ? sentence
             : sentence + " " + say("It leaves its answer in `{}`.", task.entry().parameters[*function->changed].name);
}

}  // namespace umpire
