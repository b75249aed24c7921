#include "language/signature.hpp"

#include <algorithm>
#include <map>

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {

std::string Type::name() const {
  std::string text = is_character ? "char" : scalar;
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
      {"int", "int"},    {"integer", "int"},   {"long", "long"},     {"longlong", "long"}, {"longlongint", "long"},
      {"int64", "long"}, {"int64_t", "long"},  {"ll", "long"},       {"double", "double"}, {"float", "double"},
      {"bool", "bool"},  {"boolean", "bool"},  {"string", "string"}, {"str", "string"},    {"char*", "string"},
      {"char", "char"},  {"character", "char"}};
  static const Pattern decoration(R"(\b(?:const|final|inout)\b|\b(?:std::|typing\.|java\.util\.)|[\s&])");
  static const Pattern array(
      R"(\A(?:(?:vector|i?list|arraylist|array|mutablelist)?[<\[](.+)[>\]]|(.+)(?:\[\]|\*|array))\z)");
  static const Pattern suffix(R"(\A(.+)\[\]\z)");
  std::string rest = replace_all(decoration.replace(ascii_lower(text), ""), "[,]", "[][]");
  for (size_t depth = 0; depth <= kDeepestArray; ++depth) {
    if (const auto found = scalars.find(rest); found != scalars.end())
      return found->second == "char" ? Type{"string", depth, true} : Type{found->second, depth};
    const auto inner = (rest.ends_with("[]") ? suffix : array).find(rest);
    if (inner.empty()) break;
    rest = std::string(inner[1].empty() ? inner.back() : inner[1]);
  }
  return {};
}

}  // namespace umpire
