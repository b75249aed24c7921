// `function`, `class` and `query` in umpire.yaml.

#include <fmt/format.h>

#include "problem/settings.hpp"
#include "support/errors.hpp"
#include "task/declaration.hpp"

namespace umpire {
namespace {

Type read_value_type(const Yaml& given) {
  const std::optional<Type> type = parse_type(given.text());
  if (!type)
    given.fail(
        say("`{}` is not a type. Use int, long, double, bool, char, string, ListNode or TreeNode, with [] for each "
            "level of array",
            given.text()));
  return *type;
}

std::vector<Parameter> read_parameters(const Yaml& given) {
  std::vector<Parameter> parameters;
  for (const Yaml& item : given["parameters"].items()) {
    const std::string unnamed = "argument" + std::to_string(parameters.size() + 1);
    if (item.is_map()) item.required_text("type");
    parameters.push_back(
        {item.is_map() ? item["name"].text(unnamed) : unnamed, read_value_type(item.is_map() ? item["type"] : item)});
    if (!is_identifier(parameters.back().name)) item.fail(say("needs a `name` made of letters, digits and _"));
  }
  return parameters;
}

std::string read_name(const Yaml& given, const std::string& usual) {
  if (!is_identifier(given["name"].text(usual))) given.fail(say("needs a `name` made of letters, digits and _"));
  return given["name"].text(usual);
}

Signature read_signature(const Yaml& given, const std::string& usual_name) {
  return {read_name(given, usual_name), read_parameters(given),
          spells_nothing(given.required_text("returns")) ? Type{Type::nothing} : read_value_type(given["returns"])};
}

DialogueTask read_dialogue(const Yaml& given, const Signature& signature) {
  DialogueTask task{signature};
  for (const Yaml& item : given["callbacks"].items()) task.callbacks.push_back(read_signature(item, ""));
  for (const Signature& callback : task.callbacks) {
    if (callback.returns.has_characters()) given["callbacks"].fail(say("a reply cannot be a char. Use string"));
  }
  for (const Type::Kind leaf : {Type::nothing, Type::list_node, Type::tree_node}) {
    if (Task{task}.uses(leaf))
      given.fail(say("a dialogue cannot have the type {}. Use a value or an array", Type{leaf}.name()));
  }
  return task;
}

Task read_function(const Problem& problem, const Yaml& given) {
  const Signature signature = read_signature(given, "solution");
  if (signature.parameters.empty()) given.fail(say("needs at least one entry in `parameters`"));
  if (problem.is_interactive) return {read_dialogue(given, signature)};
  if (!given["callbacks"].items().empty())
    given["callbacks"].fail(say("a validator must answer them. Add `interactive` to `type` in problem.yaml"));
  try {
    return {FunctionTask{signature, changed_parameter(signature, given["result"].text())}};
  } catch (const UserError& error) {
    throw UserError(given.where() + ": " + error.message());
  }
}

Task read_class(const Problem& problem, const Yaml& given) {
  if (problem.is_dialogue()) given.fail(say("is only for a problem that has one input. Leave it out"));
  MethodsTask task{{read_name(given, ""), read_parameters(given), {Type::nothing}}};
  for (const Yaml& item : given["methods"].items()) {
    Signature method = read_signature(item, "");
    if (task.method_named(method.name) != nullptr || method.name == task.constructor.name)
      item.fail(say("`{}` is already taken. Give this another name", method.name));
    task.methods.push_back(std::move(method));
  }
  if (task.methods.empty()) given.fail(say("needs at least one entry in `methods`"));
  return {std::move(task)};
}

Task read_query(const Problem& problem, const Yaml& given) {
  if (problem.is_dialogue() || problem.task.is_callable())
    given.fail(say("is only for a problem that has one input. Leave it out"));
  QueryTask task{given.required_text("schema"), given["names"].texts()};
  try {
    query::read_schema(task.schema);
  } catch (const UserError& error) {
    given["schema"].fail(error.message());
  }
  return {std::move(task)};
}

std::string query_settings(const QueryTask& task) {
  std::string text = "query:\n  schema: |\n";
  for (const std::string& line : lines_of(task.schema)) text += "    " + line + "\n";
  Strings names;
  for (const std::string& name : task.names) names.push_back(yaml_quoted(name));
  return text + (names.empty() ? "" : "  names: [" + join(names, ", ") + "]\n");
}

std::string signature_settings(const Signature& signature, const std::string& indent) {
  std::string text = "name: " + yaml_quoted(signature.name) + "\n";
  if (!signature.parameters.empty()) text += indent + "parameters:\n";
  for (const auto& [name, type] : signature.parameters)
    text += fmt::format("{}  - {{name: {}, type: {}}}\n", indent, yaml_quoted(name), yaml_quoted(type.name()));
  return text;
}

std::string result_setting(const Signature& signature, const std::string& indent) {
  return indent + "returns: " + yaml_quoted(signature.returns.name()) + "\n";
}

}  // namespace

void read_task_settings(Problem& problem, const Yaml& settings) {
  const Yaml& function = settings["function"];
  const Yaml& type = settings["class"];
  if (function && type) type.fail(say("cannot stand beside `function`. Leave one out"));
  append(problem.warnings, function.unknown_keys({"name", "parameters", "callbacks", "returns", "result"}));
  append(problem.warnings, type.unknown_keys({"name", "parameters", "methods"}));
  if (function) problem.task = read_function(problem, function);
  if (type) problem.task = read_class(problem, type);
  append(problem.warnings, settings["query"].unknown_keys({"schema", "names"}));
  if (settings["query"]) problem.task = read_query(problem, settings["query"]);
}

std::string task_settings(const Task& task) {
  if (const auto* query = task.as<QueryTask>()) return query_settings(*query);
  if (!task.is_callable()) return "";
  const Signature& entry = task.entry();
  if (task.as<MethodsTask>() != nullptr) {
    std::string text = "class:\n  " + signature_settings(entry, "  ") + "  methods:\n";
    for (const Signature& method : task.others())
      text += "    - " + signature_settings(method, "      ") + result_setting(method, "      ");
    return text;
  }
  const auto* function = task.as<FunctionTask>();
  return "function:\n  " + signature_settings(entry, "  ") + result_setting(entry, "  ") +
         (function != nullptr && function->changed
              ? "  result: " + yaml_quoted(entry.parameters[*function->changed].name) + "\n"
              : "");
}

}  // namespace umpire
