#include "language/templates.hpp"

#include <kainjow/mustache.hpp>

#include "support/errors.hpp"

namespace umpire {
namespace {

using Data = kainjow::mustache::data;

std::string native_name(const Recipe& recipe, const Type& type, bool boxed = false) {
  std::string name = recipe.types.at(type.scalar).at(boxed && type.depth == 0 ? 1 : 0);
  for (size_t level = 0; level < type.depth; ++level) name = replace_all(recipe.array_type, "{}", name);
  return name;
}

Data describe_type(const Recipe& recipe, const Type& type) {
  Data data;
  data.set("type", type.name());
  data.set("native", native_name(recipe, type));
  static const Pattern library_type(R"(\b(vector|string)\b)");
  data.set("qualified", library_type.replace(native_name(recipe, type), recipe.library_prefix + "\\1"));
  data.set("element", native_name(recipe, {type.scalar, std::max<size_t>(type.depth, 1) - 1}));
  data.set("initial", type.depth > 0 ? recipe.empty_array : recipe.types.at(type.scalar).at(2));
  data.set("is_array", type.depth > 0);
  data.set("is_flat", type.depth == 1);
  data.set("is_table", type.depth == 2);
  data.set("is_deep", type.depth > 2);
  data.set("of_strings", type.scalar == "string");
  for (const char* scalar : {"int", "long", "double", "bool", "string"}) {
    data.set(std::string("is_") + scalar, type.depth == 0 && type.scalar == scalar);
  }
  Data levels(Data::type::list);
  for (size_t level = 0; level < type.depth; ++level) levels.push_back(Data("level", std::to_string(level)));
  data.set("levels", levels);
  return data;
}

Data describe_function(const Recipe& recipe, const Function& function) {
  Data data("function", function.name);
  Data parameters(Data::type::list);
  Strings boxed;
  for (const auto& [name, type] : function.parameters) {
    Data parameter = describe_type(recipe, type);
    parameter.set("name", has(recipe.reserved_words, name) ? name + "_" : name);
    parameter.set("comma", boxed.empty() ? "" : ", ");
    parameter.set("position", std::to_string(boxed.size()));
    parameters.push_back(parameter);
    boxed.push_back(native_name(recipe, type, true));
  }
  data.set("parameters", parameters);
  data.set("returns", describe_type(recipe, function.returns));
  data.set("alone", function.parameters.size() == 1 ? "1" : "0");
  const Strings& spellings = recipe.callback_types;
  std::string spelling = spellings.empty() ? "" : spellings[std::min(boxed.size(), spellings.size() - 1)];
  data.set("own_callback_type", spelling == "{Name}");
  boxed.push_back(native_name(recipe, function.returns, true));
  const std::string capitalised = static_cast<char>(std::toupper(function.name[0])) + function.name.substr(1);
  data.set("callback_type", replace_all(replace_all(spelling, "{}", join(boxed, ", ")), "{Name}", capitalised));
  return data;
}

/// "name:int,string[]:long", which the drivers that use reflection read at run time.
std::string compact_form(const Function& function) {
  Strings types;
  for (const Parameter& parameter : function.parameters) types.push_back(parameter.type.name());
  return function.name + ":" + join(types, ",") + ":" + function.returns.name();
}

}  // namespace

std::string render(const Recipe& recipe, const std::string& text, const Signature& signature,
                   const TemplateValues& values) {
  Data data = describe_function(recipe, values.callback != nullptr ? *values.callback : signature);
  Data callbacks(Data::type::list);
  std::string compact = compact_form(signature);
  for (const Function& callback : signature.callbacks) {
    callbacks.push_back(describe_function(recipe, callback));
    compact += " " + compact_form(callback);
  }
  data.set("callbacks", callbacks);
  data.set("has_callbacks", !signature.callbacks.empty());
  data.set("signature", compact);
  data.set("result_prefix", signature.in_dialogue ? "! " : "");
  for (const auto& [name, value] : values.texts) data.set(name, value.empty() ? Data(false) : Data(value));
  for (const char* name : {"declaration", "prototype", "parameter", "take"}) {
    const fs::path file = recipe.folder / (std::string(name) + ".mustache");
    data.set(name, kainjow::mustache::partial([file] { return std::string(trim_end(read_file(file))); }));
  }
  kainjow::mustache::mustache compiled(text);
  compiled.set_custom_escape([](const std::string& value) { return value; });
  std::string rendered = compiled.render(data);
  if (!compiled.is_valid())
    throw JudgeError("a template of " + recipe.name + " is broken: " + compiled.error_message());
  return rendered;
}

std::string declaration_of(const Recipe& recipe, const Signature& signature) {
  return render(recipe, "{{>declaration}}", signature);
}

std::string starter_code(const Recipe& recipe, const Signature* signature) {
  if (signature == nullptr) return read_file(recipe.folder / "program.txt");
  return render(recipe, read_file(recipe.folder / "starter.mustache"), *signature);
}

}  // namespace umpire
