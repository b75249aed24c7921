#include "language/templates.hpp"

#include <kainjow/mustache.hpp>
#include <set>

#include "support/errors.hpp"

namespace umpire {
namespace {

using Data = kainjow::mustache::data;

std::string capitalised(const std::string& name) { return static_cast<char>(std::toupper(name[0])) + name.substr(1); }

/// Turns the parts of a task into what a language's templates see of them.
class Describer {
 public:
  /// A variant with `letters` takes the language's `letter` for a char, which is otherwise a string in it.
  Describer(const Recipe& recipe, const Values& variant)
      : spelling_(recipe.spelling), char_key_(variant.contains("letters") ? "letter" : "char") {}

  Data describe(const Signature& function, std::optional<size_t> changed = {}) const {
    static const Pattern hump("([a-z0-9])([A-Z])");
    Data data("function", function.name);
    data.set("snake_function", ascii_lower(hump.replace(function.name, R"(\1_\2)")));
    data.set("capital_function", capitalised(function.name));
    Data parameters(Data::type::list);
    Strings boxed;
    for (const auto& [name, type] : function.parameters) {
      Data parameter = describe(type);
      parameter.set("name", has(spelling_.reserved_words, name) ? name + "_" : name);
      parameter.set("comma", boxed.empty() ? "" : ", ");
      parameter.set("position", std::to_string(boxed.size()));
      parameter.set("is_changed", changed == boxed.size());
      parameters.push_back(parameter);
      boxed.push_back(native_name(type, true));
    }
    data.set("parameters", parameters);
    data.set("has_parameters", !function.parameters.empty());
    Data returns = describe(function.returns);
    returns.set("alone", "1");
    data.set("returns", returns);
    data.set("is_void", function.returns.kind == Type::nothing);
    data.set("asks_bare", function.parameters.size() == 1 && function.parameters[0].type.is_string() ? "1" : "0");

    const Strings& spellings = spelling_.callback_types;
    const std::string spelling = spellings.empty() ? "" : spellings[std::min(boxed.size(), spellings.size() - 1)];
    data.set("own_callback_type", spelling == "{Name}");
    boxed.push_back(native_name(function.returns, true));
    data.set("callback_type",
             replace_all(replace_all(spelling, "{}", join(boxed, ", ")), "{Name}", capitalised(function.name)));
    return data;
  }

 private:
  bool is_letters(const Type& type) const { return type.has_characters() && spelling_.types.contains(char_key_); }

  const Strings& spellings_of(const Type& type) const {
    return spelling_.types.at(is_letters(type) ? char_key_ : Type{type.plain().leaf()}.name());
  }

  std::string native_name(const Type& type, bool boxed = false) const {
    const Strings& spellings = spellings_of(type);
    if (!type.is_array()) return spellings.at(boxed ? 1 : 0);
    return type.depth() == 1 && spellings.size() > 3
               ? spellings[3]
               : replace_all(spelling_.array_type, "{}", native_name(type.item()));
  }

  Data describe(const Type& type) const {
    static const Pattern library_type(R"(\b(vector|string)\b)");
    const size_t depth = type.depth();
    const Type leaf{is_letters(type) ? Type::character : type.plain().leaf()};
    const bool is_fixed = depth == 0 && !type.is_string() && !type.is_node() && type.kind != Type::nothing;
    Data data;
    data.set("type", type.with_leaf(leaf.kind).name());
    data.set("wire_type", type.on_wire().name());
    data.set("kind", type.plain().name().substr(0, 1));
    data.set("depth", std::to_string(depth));
    data.set("wire_depth", std::to_string(type.on_wire().depth()));
    data.set("native", native_name(type));
    for (const auto& [key, spelt] : {std::pair("qualified", type), std::pair("wire", type.on_wire())})
      data.set(key, library_type.replace(native_name(spelt), spelling_.library_prefix + "\\1"));
    data.set("element", native_name(type.is_array() ? type.item() : type));
    data.set("initial", depth > 0 ? spelling_.empty_array : spellings_of(type).at(2));
    for (const auto& [key, holds] : std::initializer_list<std::pair<const char*, bool>>{
             {"is_letters", is_letters(type)},
             {"is_letter", is_letters(type) && depth == 0},
             {"is_array", depth > 0},
             {"is_flat", depth == 1},
             {"has_own_array", depth == 1 && spellings_of(type).size() > 3},
             {"is_table", depth == 2},
             {"is_deep", depth > 2},
             {"of_strings", leaf.kind == Type::string},
             {"is_string", leaf.kind == Type::string && depth == 0},
             {"is_fixed", is_fixed},
             {"is_bool", type.kind == Type::truth},
             {"is_number", is_fixed && type.kind != Type::truth},
             {"is_node", type.is_node()},
             {"is_built", is_letters(type) || type.has_nodes()}})
      data.set(key, holds);
    Data levels(Data::type::list);
    for (size_t level = 0; level < depth; ++level) levels.push_back(Data("level", std::to_string(level)));
    data.set("levels", levels);
    return data;
  }

  const Spelling& spelling_;
  std::string char_key_;
};

std::optional<size_t> changed_in(const Task& task) {
  const auto* function = task.as<FunctionTask>();
  return function != nullptr ? function->changed : std::nullopt;
}

std::string compact_function(const Signature& function, const std::string& result) {
  Strings types;
  for (const Parameter& parameter : function.parameters) types.push_back(parameter.type.plain().name());
  return function.name + ":" + join(types, ",") + ":" + result;
}

/// Replaces each `{{>file}}` by that file of the recipe's.
std::string with_included_files(const Recipe& recipe, std::string text) {
  static const Pattern inclusion(R"(\{\{>([^}]+)\}\})");
  for (auto found = inclusion.find(text); !found.empty(); found = inclusion.find(text))
    text = replace_all(text, found[0], trim_end(read_file(recipe.folder / found[1])));
  return text;
}

void describe_needs(const Task& task, Data& data) {
  const bool is_class = task.as<MethodsTask>() != nullptr;
  bool has_arrays = is_class;
  bool has_more_strings = is_class;
  const auto consider = [&](const Type& type, bool is_elsewhere) {
    has_arrays = has_arrays || type.on_wire().is_array();
    has_more_strings = has_more_strings || (type.has_text() && (type.kind != Type::string || is_elsewhere));
  };
  for (const Parameter& parameter : task.entry().parameters) consider(parameter.type, false);
  for (const Signature& other : task.others()) {
    for (const Parameter& parameter : other.parameters) consider(parameter.type, true);
    consider(other.returns, true);
  }
  data.set("has_arrays", has_arrays);
  data.set("has_more_strings", has_more_strings);
  data.set("has_callbacks", !task.callbacks().empty());
  data.set("has_lists", task.uses(Type::list_node));
  data.set("has_trees", task.uses(Type::tree_node));
  data.set("is_class", is_class);
}

std::string node_comments(const Recipe& recipe, const Task& task) {
  std::string text;
  if (task.uses(Type::list_node)) text += recipe.spelling.comment + " ListNode { val, next }\n";
  if (task.uses(Type::tree_node)) text += recipe.spelling.comment + " TreeNode { val, left, right }\n";
  return text;
}

}  // namespace

std::string compact_form(const Task& task) {
  const std::optional<size_t> changed = changed_in(task);
  std::string compact = compact_function(task.entry(), task.as<MethodsTask>() != nullptr ? "class"
                                                       : changed ? "@" + std::to_string(*changed)
                                                                 : task.result().plain().name());
  for (const Signature& other : task.others()) compact += " " + compact_function(other, other.returns.plain().name());
  return compact;
}

std::string render(const Recipe& recipe, const std::string& text, const Task& task, const TemplateValues& values) {
  const Describer describer(recipe, values.texts);
  const bool is_class = task.as<MethodsTask>() != nullptr;
  const auto described = [&](const Signature& function, std::optional<size_t> changed) {
    Data one = describer.describe(function, changed);
    one.set("alone", function.parameters.size() == 1 && !is_class ? "1" : "0");
    return one;
  };
  Data data = values.callback != nullptr ? described(*values.callback, {}) : described(task.entry(), changed_in(task));
  Data others(Data::type::list);
  for (const Signature& other : task.others()) {
    Data one = described(other, {});
    one.set("index", std::to_string(others.list_value().size()));
    others.push_back(one);
  }
  data.set(is_class ? "methods" : "callbacks", others);
  describe_needs(task, data);
  const std::string& name = task.entry().name;
  data.set("class", name);
  data.set("small_class", ascii_lower(name.substr(0, 1)) + name.substr(1));
  data.set("signature", compact_form(task));
  data.set("result_prefix", task.as<DialogueTask>() != nullptr ? "!" : "");
  for (const auto& [key, value] : values.texts) data.set(key, value.empty() ? Data(false) : Data(value));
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

std::vector<Values> variants_for(const Recipe& recipe, const Task& task) {
  const DriverRecipe& driver = recipe.driver;
  std::vector<Values> variants = task.uses(Type::character) ? driver.letter_variants : std::vector<Values>();
  const bool has_own = task.as<MethodsTask>() != nullptr && !driver.class_variants.empty();
  for (const Values& variant : has_own ? driver.class_variants : driver.variants) variants.push_back(variant);
  if (variants.size() < 2) return variants.empty() ? std::vector<Values>(1) : variants;
  // A variant may differ from an earlier one only in what this task does not have.
  std::set<std::string> drivers;
  std::erase_if(variants, [&](const Values& variant) {
    return !drivers.insert(render(recipe, "{{>driver.mustache}}", task, {variant})).second;
  });
  return variants;
}

std::string declaration_of(const Recipe& recipe, const Task& task) {
  return render(recipe, task.as<MethodsTask>() != nullptr ? "\n{{>class.mustache}}" : "{{>declaration.mustache}}",
                task);
}

std::string starter_code(const Recipe& recipe, const Task& task) {
  if (!task.is_callable() || !recipe.has_driver()) return recipe.starter;
  return node_comments(recipe, task) +
         render(recipe,
                read_file(recipe.folder / (task.as<MethodsTask>() != nullptr ? "class.mustache" : "starter.mustache")),
                task);
}

}  // namespace umpire
