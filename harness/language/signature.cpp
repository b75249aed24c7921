#include "language/signature.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

Parameter parse_declaration(std::string_view text) {
  static const Pattern declaration(R"(\A\s*(.*[\s\]>&])(\w+)\s*((?:\[\]\s*)*)\z)");
  const auto found = declaration.find(text);
  const auto type = found.empty() ? std::nullopt : parse_type(std::string(found[1]) + std::string(found[3]));
  if (!type || !is_identifier(found[2])) {
    throw UserError(fmt::format(
        "the signature has `{}` where a type and a name belong. Types are int, long, double, bool, string and arrays "
        "of them, as in `int[] solution(int[] a, string s)`.",
        trim(text)));
  }
  return {std::string(found[2]), *type};
}

}  // namespace

std::string Type::name() const {
  std::string text = scalar;
  for (size_t level = 0; level < depth; ++level) text += "[]";
  return text;
}

bool is_identifier(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_part = [&](char c) { return c == '_' || is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); };
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_part);
}

std::optional<Type> parse_type(std::string_view text) {
  static const std::map<std::string, std::string, std::less<>> scalars = {
      {"int", "int"},   {"long", "long"},    {"longlong", "long"}, {"double", "double"}, {"float", "double"},
      {"bool", "bool"}, {"boolean", "bool"}, {"string", "string"}, {"str", "string"}};
  const std::string compact = replace_all(ascii_lower(join(words_of(text), "")), "std::", "");
  std::string_view rest = compact;
  if (rest.ends_with('&')) rest.remove_suffix(1);
  for (size_t depth = 0; depth <= kDeepestArray; ++depth) {
    if (const auto found = scalars.find(rest); found != scalars.end()) return Type{found->second, depth};
    if (rest.ends_with("[]")) {
      rest.remove_suffix(2);
    } else if (rest.starts_with("vector<") && rest.ends_with('>')) {
      rest = rest.substr(7, rest.size() - 8);
    } else {
      break;
    }
  }
  return {};
}

Signature parse_signature(const std::string& text) {
  static const Pattern outline(R"(\A\s*(?:(?:public|static)\s+)*([^()]*)\(([^()]*)\)\s*[;{]?\s*\z)");
  const auto found = outline.find(text);
  if (found.empty() || trim(found[2]).empty()) {
    throw UserError(
        fmt::format("`{}` is not a signature with parameters. Write it like `int solution(int[] a)`.", text));
  }
  Signature signature;
  const Parameter head = parse_declaration(found[1]);
  signature.name = head.name;
  signature.returns = head.type;
  Strings names;
  for (const std::string& part : split(found[2], ',')) {
    signature.parameters.push_back(parse_declaration(part));
    const std::string& name = signature.parameters.back().name;
    if (has(names, name)) throw UserError(fmt::format("the signature has two parameters named {}. Rename one.", name));
    names.push_back(name);
  }
  return signature;
}

}  // namespace umpire
