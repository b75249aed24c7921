#include "inputs/text/arguments.hpp"

#include <nlohmann/json.hpp>

#include "inputs/text/call_sequence.hpp"
#include "inputs/text/input_text.hpp"
#include "task/calls.hpp"
#include "task/driver_protocol.hpp"
#include "value/json.hpp"
#include "value/tree.hpp"

namespace umpire::inputs {
namespace {

std::string trees_text(const Type& type, const Value& values, const Value& depths) {
  Tree tree;
  Strings items;
  for (size_t i = 0; i < values.items.size(); ++i) {
    if (type.is_array()) {
      items.push_back(trees_text(type.item(), values.items[i], depths.items.at(i)));
      continue;
    }
    tree.values.push_back(static_cast<int64_t>(values.items[i].number));
    tree.depths.push_back(static_cast<size_t>(depths.items.at(i).number));
  }
  return type.is_array() ? "[" + join(items, ",") + "]" : tree.level_order();
}

std::string argument_text(const Rules& rules, const Type& type, const Path& path, const Value& input) {
  return type.leaf() == Type::tree_node ? trees_text(type, path.at(input), path.with(0, path.variable() + 1).at(input))
                                        : json_of(rules, path, path.at(input));
}

std::string calls_text(const Rules& rules, const MethodsTask& task, const Value& input) {
  std::vector<MethodCall> calls = {{&task.constructor}};
  for (size_t i = 0; i < rules.arguments.size(); ++i)
    calls[0].arguments.push_back(
        argument_text(rules, task.constructor.parameters[i].type, Path() / rules.arguments[i], input));
  std::vector<size_t> counts(task.methods.size());
  for (const Value& chosen : input.items[rules.calls].items) {
    const auto method = static_cast<size_t>(chosen.number);
    MethodCall& call = calls.emplace_back(MethodCall{&task.methods.at(method)});
    for (size_t i = 0; i < call.method->parameters.size(); ++i)
      call.arguments.push_back(argument_text(rules, call.method->parameters[i].type,
                                             Path() / rules.methods[method].arguments[i] / counts[method], input));
    ++counts[method];
  }
  return text_of_calls(calls);
}

Value value_from(const nlohmann::json& json, bool is_real) {
  if (json.is_string()) return text_value(json.get_ref<const std::string&>());
  if (json.is_boolean()) return {json.get<bool>() ? 1.0L : 0.0L};
  if (json.is_number()) return {is_real ? json.get<double>() : json.get<Number>()};
  Value array;
  array.items.reserve(json.size());
  for (const nlohmann::json& item : json) array.items.push_back(value_from(item, is_real));
  return array;
}

void read_trees(const Type& type, std::string_view text, Value& values, Value& depths) {
  values = depths = {};
  for (const std::string& item : type.is_array() ? items_of(text).value_or(Strings{}) : Strings{})
    read_trees(type.item(), item, values.items.emplace_back(), depths.items.emplace_back());
  const Tree tree = type.is_array() ? Tree{} : Tree::parse(text).value_or(Tree{});
  for (const int64_t value : tree.values) values.items.push_back({static_cast<Number>(value)});
  for (const size_t depth : tree.depths) depths.items.push_back({static_cast<Number>(depth)});
}

/// The text fits the type as a driver would read it. False if it is not JSON all the same.
bool read_argument(const Type& type, std::string_view text, const Path& path, Value& input) {
  const auto json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_discarded()) return false;
  if (type.leaf() == Type::tree_node) {
    read_trees(type, text, path.at(input), path.with(0, path.variable() + 1).at(input));
  } else {
    path.at(input) = value_from(json, type.leaf() == Type::real);
  }
  return true;
}

bool read_method_calls(const Rules& rules, const MethodsTask& task, std::string_view text, Value& input) {
  std::vector<MethodCall> calls;
  bool is_json = !read_calls(task, text, calls);
  for (const auto& [signature, arguments] : calls) {
    const bool is_first = signature == &task.constructor;
    const size_t method = is_first ? 0 : static_cast<size_t>(signature - task.methods.data());
    const size_t call = calls_so_far(rules, method, input);
    if (!is_first) {
      input.items[rules.calls].items.push_back({static_cast<Number>(method)});
      add_call(rules, method, input);
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
      const Path path = is_first ? Path() / rules.arguments[i] : Path() / rules.methods[method].arguments[i] / call;
      is_json = is_json && read_argument(signature->parameters[i].type, arguments[i], path, input);
    }
  }
  return is_json;
}

}  // namespace

std::string arguments_text(const Rules& rules, const Value& input) {
  if (const auto* task = rules.task.as<MethodsTask>()) return calls_text(rules, *task, input);
  std::string text;
  for (size_t i = 0; i < rules.arguments.size(); ++i) {
    const Type& type = rules.task.entry().parameters[i].type;
    const Path path = Path() / rules.arguments[i];
    const std::string bare = type.is_string() ? characters_of(path.at(input).items) : "";
    const bool needs_quotes = bare.starts_with('"') || bare.find_first_of("\r\n") != std::string::npos;
    text += type.is_string() && (rules.arguments.size() == 1 || !needs_quotes)
                ? bare
                : argument_text(rules, type, path, input);
    text += '\n';
  }
  return text;
}

std::optional<Message> read_arguments(const Rules& rules, std::string_view text, Value& input) {
  if (std::optional<Message> fault = fault_in_arguments(rules.task, text)) return fault;
  if (const auto* task = rules.task.as<MethodsTask>())
    return read_method_calls(rules, *task, text, input) ? std::nullopt : std::optional(say("line {} is not JSON", 2));
  for (size_t i = 0; i < rules.arguments.size(); ++i) {
    const Type& type = rules.task.entry().parameters[i].type;
    const std::string_view line = take_line(text);
    if (type.is_string()) {
      input.items[rules.arguments[i]] = text_value(
          rules.arguments.size() > 1 && line.starts_with('"') ? unquoted(line).value_or(std::string(line)) : line);
    } else if (!read_argument(type, line, Path() / rules.arguments[i], input)) {
      return say("line {} is not JSON", i + 1);
    }
  }
  return {};
}

}  // namespace umpire::inputs
