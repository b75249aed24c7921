#include "language/templates.hpp"

#include <kainjow/mustache.hpp>

#include "support/errors.hpp"

namespace umpire {
namespace {

using Data = kainjow::mustache::data;

bool is_letters(const Recipe& recipe, const Type& type) {
  return type.is_character && recipe.spelling.types.contains("char");
}

const Strings& spellings_of(const Recipe& recipe, const Type& type) {
  return recipe.spelling.types.at(is_letters(recipe, type) ? "char" : type.scalar);
}

std::string native_name(const Recipe& recipe, const Type& type, bool boxed = false) {
  std::string name = spellings_of(recipe, type).at(boxed && type.depth == 0 ? 1 : 0);
  const Strings& spellings = spellings_of(recipe, type);
  for (size_t level = 0; level < type.depth; ++level)
    name = level == 0 && spellings.size() > 3 ? spellings[3] : replace_all(recipe.spelling.array_type, "{}", name);
  return name;
}

Data describe_type(const Recipe& recipe, const Type& type) {
  Data data;
  data.set("type", type.plain().name());
  data.set("native", native_name(recipe, type));
  static const Pattern library_type(R"(\b(vector|string)\b)");
  for (const auto& [key, spelt] : {std::pair("qualified", type), std::pair("plain", type.plain())})
    data.set(key, library_type.replace(native_name(recipe, spelt), recipe.spelling.library_prefix + "\\1"));
  data.set("is_letters", is_letters(recipe, type));
  data.set("element", native_name(recipe, {type.scalar, std::max<size_t>(type.depth, 1) - 1}));
  data.set("initial", type.depth > 0 ? recipe.spelling.empty_array : spellings_of(recipe, type).at(2));
  data.set("is_array", type.depth > 0);
  data.set("is_flat", type.depth == 1);
  data.set("has_own_array", type.depth == 1 && spellings_of(recipe, type).size() > 3);
  data.set("is_table", type.depth == 2);
  data.set("is_deep", type.depth > 2);
  data.set("of_strings", type.scalar == "string");
  data.set("is_string", type.is_string());
  data.set("is_fixed", type.depth == 0 && !type.is_string());
  data.set("is_bool", type.depth == 0 && type.scalar == "bool");
  data.set("is_number", type.depth == 0 && type.scalar != "bool" && !type.is_string());
  data.set("kind", type.scalar.substr(0, 1));
  data.set("depth", std::to_string(type.depth));
  Data levels(Data::type::list);
  for (size_t level = 0; level < type.depth; ++level) levels.push_back(Data("level", std::to_string(level)));
  data.set("levels", levels);
  return data;
}

Data describe_function(const Recipe& recipe, const Function& function) {
  static const Pattern hump("([a-z0-9])([A-Z])");
  Data data("function", function.name);
  data.set("snake_function", ascii_lower(hump.replace(function.name, R"(\1_\2)")));
  Data parameters(Data::type::list);
  Strings boxed;
  for (const auto& [name, type] : function.parameters) {
    Data parameter = describe_type(recipe, type);
    parameter.set("name", has(recipe.spelling.reserved_words, name) ? name + "_" : name);
    parameter.set("comma", boxed.empty() ? "" : ", ");
    parameter.set("position", std::to_string(boxed.size()));
    parameters.push_back(parameter);
    boxed.push_back(native_name(recipe, type, true));
  }
  data.set("parameters", parameters);
  Data returns = describe_type(recipe, function.returns);
  returns.set("alone", "1");
  data.set("returns", returns);
  data.set("alone", function.parameters.size() == 1 ? "1" : "0");
  data.set("asks_bare", function.parameters.size() == 1 && function.parameters[0].type.is_string() ? "1" : "0");
  const Strings& spellings = recipe.spelling.callback_types;
  std::string spelling = spellings.empty() ? "" : spellings[std::min(boxed.size(), spellings.size() - 1)];
  data.set("own_callback_type", spelling == "{Name}");
  boxed.push_back(native_name(recipe, function.returns, true));
  const std::string capitalised = static_cast<char>(std::toupper(function.name[0])) + function.name.substr(1);
  data.set("callback_type", replace_all(replace_all(spelling, "{}", join(boxed, ", ")), "{Name}", capitalised));
  return data;
}

std::string compact_function(const Function& function) {
  Strings types;
  for (const Parameter& parameter : function.parameters) types.push_back(parameter.type.plain().name());
  return function.name + ":" + join(types, ",") + ":" + function.returns.plain().name();
}

/// Replaces each `{{>file}}` by that file of the recipe's.
std::string with_included_files(const Recipe& recipe, std::string text) {
  static const Pattern inclusion(R"(\{\{>([^}]+)\}\})");
  for (auto found = inclusion.find(text); !found.empty(); found = inclusion.find(text))
    text = replace_all(text, found[0], trim_end(read_file(recipe.folder / found[1])));
  return text;
}

void describe_needs(const Signature& signature, Data& data) {
  bool has_arrays = false;
  bool has_more_strings = false;
  const auto consider = [&](const Type& type, bool in_callback) {
    has_arrays = has_arrays || type.depth > 0;
    has_more_strings =
        has_more_strings || (type.scalar == "string" && (type.depth > 0 || in_callback || type.is_character));
  };
  for (const Parameter& parameter : signature.parameters) consider(parameter.type, false);
  for (const Function& callback : signature.callbacks) {
    for (const Parameter& parameter : callback.parameters) consider(parameter.type, true);
    consider(callback.returns, true);
  }
  data.set("has_arrays", has_arrays);
  data.set("has_more_strings", has_more_strings);
  data.set("has_callbacks", !signature.callbacks.empty());
}

}  // namespace

std::string compact_form(const Signature& signature) {
  std::string compact = compact_function(signature);
  for (const Function& callback : signature.callbacks) compact += " " + compact_function(callback);
  return compact;
}

std::string render(const Recipe& recipe, const std::string& text, const Signature& signature,
                   const TemplateValues& values) {
  Data data = describe_function(recipe, values.callback != nullptr ? *values.callback : signature);
  Data callbacks(Data::type::list);
  for (const Function& callback : signature.callbacks) {
    Data described = describe_function(recipe, callback);
    described.set("index", std::to_string(callbacks.list_value().size()));
    callbacks.push_back(described);
  }
  data.set("callbacks", callbacks);
  describe_needs(signature, data);
  data.set("signature", compact_form(signature));
  data.set("result_prefix", signature.in_dialogue ? "!" : "");
  for (const auto& [name, value] : values.texts) data.set(name, value.empty() ? Data(false) : Data(value));
  Data words(Data::type::list);
  for (const std::string& word : values.own_words) words.push_back(Data("word", word));
  data.set("own_words", words);
  kainjow::mustache::mustache compiled(with_included_files(recipe, text));
  compiled.set_custom_escape([](const std::string& value) { return value; });
  std::string rendered = compiled.render(data);
  if (!compiled.is_valid())
    throw JudgeError("a template of " + recipe.name + " is broken: " + compiled.error_message());
  return rendered;
}

std::string declaration_of(const Recipe& recipe, const Signature& signature) {
  return render(recipe, "{{>declaration.mustache}}", signature);
}

std::string starter_code(const Recipe& recipe, const Signature* signature) {
  if (signature == nullptr || !recipe.has_driver()) return recipe.starter;
  return render(recipe, read_file(recipe.folder / "starter.mustache"), *signature);
}

}  // namespace umpire
