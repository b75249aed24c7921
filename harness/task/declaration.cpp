#include "task/declaration.hpp"

#include <algorithm>
#include <map>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostDeclarations = 200;

/// Those that say too little to tell one of our types by count as none.
std::string telling(std::string_view spelling) {
  static const Pattern modifier(R"(\b(?:public|private|protected|static|inline|extern|final)\b:?)");
  static const Pattern vague(R"(\A(?:auto|var|[lL]ist|number(?:\[\])*|[aA]ny)\z)");
  const std::string bare(trim(modifier.replace(std::string(spelling), "")));
  return vague.found_in(bare) ? "" : bare;
}

Declaration::Value parameter_in(std::string_view text) {
  static const Pattern type_last(R"(\A\s*(?:_\s+|mut\s+)?(\w+)\s*(?::\s*([^:=][^=]*))?(?:=.*)?\s*\z)");
  static const Pattern type_first(R"(\A\s*(.*[\s\]>&*])(\w+)\s*((?:\[\w*\]\s*)*)\z)");
  static const Pattern extent(R"(\[\w+\])");
  if (const auto found = type_last.find(text); !found.empty())
    return {std::string(found[1]), telling(found[2]), contains(found[2], "int")};
  const auto found = type_first.find(text);
  if (found.empty()) return {"", std::string(trim(text))};
  return {std::string(found[2]), telling(std::string(trim(found[1])) + extent.replace(std::string(found[3]), "[]"))};
}

/// Leaves out `self`, and the lengths that C passes beside an array.
std::vector<Declaration::Value> parameters_in(std::string_view list) {
  std::vector<Declaration::Value> parameters;
  for (const std::string& part : split_outside_brackets(list, ',', "([<", ")]>")) {
    Declaration::Value value = parameter_in(part);
    const auto is_its_length = [&](const Declaration::Value& array) {
      return (contains(array.spelling, "*") || value.spelling == "size_t") && value.name.starts_with(array.name) &&
             has({"_len", "_rows", "_cols", "_row_len", "_col_len", "Size", "ColSize"},
                 value.name.substr(array.name.size()));
    };
    if (trim(part).ends_with("self") && contains(part, "&")) continue;
    const bool is_extra = has({"self", "returnSize", "returnColumnSizes"}, value.name) || trim(part).empty() ||
                          (!parameters.empty() && is_its_length(parameters.back()));
    if (!is_extra) parameters.push_back(std::move(value));
  }
  return parameters;
}

/// As the other languages write it: "int[][]" for "[][]int".
Declaration::Value go_value(std::string name, std::string_view type) {
  static const std::map<std::string_view, std::string> scalars = {
      {"int32", "int"}, {"int64", "long"}, {"float64", "double"}, {"byte", "char"}, {"rune", "char"}, {"", "void"}};
  std::string levels;
  for (type = trim(type); type.starts_with("[]"); type.remove_prefix(2)) levels += "[]";
  return {std::move(name), (scalars.contains(type) ? scalars.at(type) : std::string(type)) + levels, type == "int"};
}

/// Go puts each type after its names, with no colon.
std::vector<Declaration> go_declarations_in(const std::string& code) {
  static const Pattern function(R"(\bfunc\s+(\w+)\s*\(([^():]*\w\s+[^():]+)\)\s*([\[\]*\w]*)\s*\{)");
  std::vector<Declaration> declarations;
  for (auto found = function.find(code); !found.empty() && declarations.size() < kMostDeclarations;
       found = function.find(code, end_in(code, found[0]))) {
    Declaration declaration{std::string(found[1]), {}, go_value(std::string(found[1]), found[3])};
    Strings names;
    for (const std::string& part : split(found[2], ',')) {
      const Strings words = words_of(part);
      if (!words.empty()) names.push_back(words[0]);
      for (const std::string& name : words.size() > 1 ? std::exchange(names, {}) : Strings{})
        declaration.parameters.push_back(go_value(name, join({words.begin() + 1, words.end()}, "")));
    }
    declarations.push_back(std::move(declaration));
  }
  return declarations;
}

/// LeetCode spells widestGap as widest_gap in Rust alone.
std::string in_camel_case(const std::string& name) {
  std::string camel;
  for (std::string word : split(name, '_')) {
    if (!camel.empty() && !word.empty()) word[0] = static_cast<char>(std::toupper(word[0]));
    camel += word;
  }
  return camel;
}

Type declared_type(const Declaration::Value& value) {
  const std::optional<Type> type = parse_type(value.spelling);
  if (!type || !is_identifier(value.name)) {
    throw UserError(
        say("the signature has `{}` where a type and a name belong. Types are int, long, double, bool, char, string, "
            "ListNode, TreeNode and arrays of them, as in `int[] solution(int[] a, string s)`.",
            trim(value.spelling + " " + value.name)));
  }
  return *type;
}

Type declared_result(const Declaration::Value& result) {
  return spells_nothing(result.spelling) && is_identifier(result.name) ? Type{Type::nothing} : declared_type(result);
}

void require_sound_parameters(const Declaration& declaration) {
  Strings names;
  for (const Declaration::Value& value : declaration.parameters) {
    if (!value.spelling.empty() || !is_identifier(value.name) || value.name == "int") declared_type(value);
    if (has(names, value.name))
      throw UserError(say("the signature has two parameters named {}. Rename one.", value.name));
    names.push_back(value.name);
  }
}

Signature signature_of(const Declaration& declaration) {
  Signature signature{declaration.name};
  for (const Declaration::Value& value : declaration.parameters)
    signature.parameters.push_back({value.name, declared_type(value)});
  signature.returns = declared_result(declaration.result);
  return signature;
}

}  // namespace

std::vector<Declaration> declarations_in(const std::string& source) {
  static const Pattern comment(R"(//.*|^[ \t]*#.*|/\*(?s:.*?)\*/)");
  // Each has the name, the parameters and the result, in the order that `places` gives.
  static const std::vector<std::pair<Pattern, std::array<size_t, 3>>> forms = {
      {Pattern(R"(\bdef\s+(\w+)\s*\(([^()]*)\)\s*(?:->([^:\n]*))?)"), {1, 2, 3}},
      {Pattern(R"(\b(?:function|func?|fn)\s+(\w+)\s*\(([^()]*)\)\s*(?:(?:->|:)([^{=\n]*))?)"), {1, 2, 3}},
      {Pattern(R"(\b(\w+)\s*=\s*function\s*\w*\(([^()]*)\)())"), {1, 2, 3}},
      {Pattern(R"(\b(\w+)\s*=\s*\(?([\w\s,]*)\)?\s*=>())"), {1, 2, 3}},
      {Pattern(R"((\w[\w:<>\[\],*& \t]*[ \t*&>\]])(\w+)\s*\(([^()]*)\)\s*(?:const|throws[\w\s,.]*)?\s*\{)"),
       {2, 3, 1}}};
  const std::string code = comment.replace(valid_utf8(source), " ");
  std::vector<Declaration> declarations = go_declarations_in(code);
  if (!declarations.empty()) return declarations;
  const bool is_snake_case = contains(code, "impl Solution");
  for (const auto& [form, places] : forms) {
    for (auto found = form.find(code); !found.empty() && declarations.size() < kMostDeclarations;
         found = form.find(code, end_in(code, found[0]))) {
      const std::string name =
          is_snake_case ? in_camel_case(std::string(found[places[0]])) : std::string(found[places[0]]);
      const bool is_annotation = places[2] == 3 && contains(found[3], "int");
      declarations.push_back({name, parameters_in(found[places[1]]), {name, telling(found[places[2]]), is_annotation}});
    }
  }
  return declarations;
}

Declaration parse_declaration(const std::string& text) {
  static const Pattern ending(R"(\s*[;{]?\s*\z)");
  static const Pattern bare_call(R"(\A\s*\w+\s*\()");
  const std::vector<Declaration> found =
      declarations_in((bare_call.found_in(text) ? "function " : "") + ending.replace(text, "") + " {");
  if (found.empty() || found[0].parameters.empty())
    throw UserError(say("`{}` is not a signature with parameters. Write it like `int solution(int[] a)`.", text));
  const Declaration& declaration = found[0];
  require_sound_parameters(declaration);
  if (!declaration.result.spelling.empty() || !is_identifier(declaration.name)) declared_result(declaration.result);
  return declaration;
}

Signature parse_signature(const std::string& text) { return signature_of(parse_declaration(text)); }

std::optional<MethodsTask> parse_class(const std::string& text) {
  static const Pattern heading(R"(\A\s*(?:public\s+)?(?:class|struct)\s)");
  static const Pattern whole(R"((?s)\A\s*(?:public\s+)?\w+\s+([A-Za-z_]\w*)\s*\{(.*)\}\s*;?\s*\z)");
  static const Pattern member(R"(\A\s*([^()]*?)\b([A-Za-z_]\w*)\s*\(([^()]*)\)\s*(?:const\s*)?\z)");
  static const Pattern empty_body(R"(\{\s*\})");
  if (!heading.found_in(text)) return {};
  const auto refuse = [](std::string_view part) {
    return UserError(say("the signature cannot be read at `{}`. Write a class like `{}`.", excerpt(trim(part), 60),
                         "class Stack { Stack(int n); void push(int x); int pop(); }"));
  };
  const auto parts = whole.find(text);
  if (parts.empty()) throw refuse(text);
  MethodsTask task{{std::string(parts[1]), {}, {Type::nothing}}};
  Strings names;
  for (const std::string& line : split(empty_body.replace(std::string(parts[2]), ";"), ';')) {
    if (trim(line).empty()) continue;
    const auto found = member.find(line);
    const std::string name(found.empty() ? "" : found[2]);
    if (found.empty() || has(names, name)) throw refuse(line);
    names.push_back(name);
    const bool is_constructor = name == task.constructor.name;
    const Declaration declaration{name, parameters_in(found[3]), {name, is_constructor ? "void" : telling(found[1])}};
    require_sound_parameters(declaration);
    (is_constructor ? task.constructor : task.methods.emplace_back()) = signature_of(declaration);
  }
  if (task.methods.empty()) throw refuse(text);
  return task;
}

std::optional<size_t> changed_parameter(const Signature& signature, const std::string& name) {
  if (signature.returns.kind != Type::nothing) {
    if (name.empty()) return {};
    throw UserError(
        say("`{}` returns a value, so that is its result. To judge it by `{}`, make it void.", signature.name, name));
  }
  for (size_t i = 0; i < signature.parameters.size(); ++i) {
    const auto& [own, type] = signature.parameters[i];
    if ((name.empty() || own == name) && (type.is_array() || type.is_node())) return i;
  }
  if (!name.empty())
    throw UserError(say("the signature has no array, list or tree called `{}`. Name one that it has.", name));
  throw UserError(
      say("`{}` returns nothing, and its signature has no array, list or tree to judge it by. Give it a result.",
          signature.name));
}

Task parse_task(const std::string& text, const std::string& result) {
  if (std::optional<MethodsTask> methods = parse_class(text)) return {std::move(*methods)};
  const Signature signature = parse_signature(text);
  return {FunctionTask{signature, changed_parameter(signature, result)}};
}

}  // namespace umpire
