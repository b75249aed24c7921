#include "importer/class_examples.hpp"

#include "importer/example_values.hpp"
#include "support/encoding.hpp"
#include "task/calls.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

/// The items of each array that stands in a text, whatever is between them.
std::vector<Strings> arrays_in(const std::string& text) {
  std::vector<Strings> arrays;
  for (const std::string& line : split_outside_brackets(text, '\n')) {
    for (const std::string& part : split_outside_brackets(line, ',')) {
      if (auto items = items_of(part.substr(std::min(part.find('['), part.size()))))
        arrays.push_back(std::move(*items));
    }
  }
  return arrays;
}

std::vector<WrittenCall> calls_of(const std::string& text) {
  const std::vector<Strings> arrays = arrays_in(text);
  if (arrays.size() != 3 || arrays[0].size() != arrays[1].size() || arrays[0].size() != arrays[2].size()) return {};
  std::vector<WrittenCall> calls;
  for (size_t i = 0; i < arrays[0].size(); ++i) {
    const std::optional<std::string> name = line_of_cell({Type::string}, arrays[0][i], true);
    std::optional<Strings> arguments = items_of(arrays[1][i]);
    if (!name || !is_identifier(*name) || !arguments) return {};
    if (arguments == Strings{"null"}) arguments->clear();
    calls.push_back({*name, std::move(*arguments), arrays[2][i] == "None" ? "null" : arrays[2][i]});
  }
  return calls;
}

std::string json_of_cell(const Type& type, const std::string& cell, const std::string& file_name) {
  if (type.kind == Type::nothing && cell == "null") return cell;
  const std::optional<std::string> line = line_of_cell(type, cell, false);
  if (!line)
    throw UserError(say("{}: `{}` is not a value of type {}. Write it as JSON, on one line.", file_name,
                        excerpt(cell, 60), type.name()));
  return type.is_string() && !line->starts_with('"') ? json_quoted(*line) : *line;
}

}  // namespace

std::vector<std::vector<WrittenCall>> calls_in(const WrittenExamples& written) {
  Strings texts;
  for (const Example& example : written.labelled) texts.push_back(example.input + "\n" + example.answer);
  for (size_t row = 1; row < written.table.size(); ++row) texts.push_back(join(written.table[row].cells, "\n"));
  std::vector<std::vector<WrittenCall>> examples;
  for (const std::string& text : texts) {
    if (examples.emplace_back(calls_of(text)).empty() || examples.back()[0].result != "null") return {};
  }
  return examples;
}

std::vector<Example> class_examples(const WrittenExamples& written, const MethodsTask& task,
                                    const std::string& file_name) {
  const std::vector<std::vector<WrittenCall>> all = calls_in(written);
  if (all.empty() && !written.empty())
    throw UserError(
        say("{}: an example of a class is three arrays of one length: the calls, their arguments, and their results, "
            "which start with null.",
            file_name));
  std::vector<Example> examples;
  for (const std::vector<WrittenCall>& example : all) {
    std::vector<MethodCall> calls;
    Strings results;
    for (const auto& [name, arguments, result] : example) {
      const Signature* method = calls.empty() && name == task.constructor.name ? &task.constructor
                                : calls.empty()                                ? nullptr
                                                                               : task.method_named(name);
      if (method == nullptr || method->parameters.size() != arguments.size())
        throw UserError(say("{}: the call {}({}) does not fit `{}`. Mend one or the other.", file_name, name,
                            excerpt(join(arguments, ", "), 60), Task{task}.text()));
      MethodCall& call = calls.emplace_back(MethodCall{method});
      for (size_t i = 0; i < arguments.size(); ++i)
        call.arguments.push_back(json_of_cell(method->parameters[i].type, arguments[i], file_name));
      results.push_back(json_of_cell(method->returns, result, file_name));
    }
    examples.push_back({text_of_calls(calls), "[" + join(results, ",") + "]\n"});
  }
  return examples;
}

}  // namespace umpire
