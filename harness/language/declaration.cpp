#include "language/declaration.hpp"

#include <algorithm>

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
  static const Pattern type_last(R"(\A\s*(?:_\s+)?(\w+)\s*(?::\s*([^:=][^=]*))?(?:=.*)?\s*\z)");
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
        say("the signature has `{}` where a type and a name belong. Types are int, long, double, bool, char, string "
            "and arrays of them, as in `int[] solution(int[] a, string s)`.",
            trim(value.spelling + " " + value.name)));
  }
  return *type;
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
  Strings names;
  for (const Declaration::Value& value : declaration.parameters) {
    if (!value.spelling.empty() || !is_identifier(value.name) || value.name == "int") declared_type(value);
    if (has(names, value.name))
      throw UserError(say("the signature has two parameters named {}. Rename one.", value.name));
    names.push_back(value.name);
  }
  if (!declaration.result.spelling.empty() || !is_identifier(declaration.name)) declared_type(declaration.result);
  return declaration;
}

Signature parse_signature(const std::string& text) {
  const Declaration declaration = parse_declaration(text);
  Signature signature{{declaration.name}};
  for (const Declaration::Value& value : declaration.parameters)
    signature.parameters.push_back({value.name, declared_type(value)});
  signature.returns = declared_type(declaration.result);
  return signature;
}

}  // namespace umpire
