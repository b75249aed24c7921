#include "value/type.hpp"

#include <array>
#include <map>

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

/// The languages wrap a node in a pointer or an option, which says only that it may be empty.
std::string with_bare_nodes(std::string spelling) {
  static const Pattern wrapped(R"(option<box<(listnode)>>|option<rc<refcell<(treenode)>>>|optional\[(\w+node)\])"
                               R"(|\*(listnode|treenode)|(listnode|treenode)(?:\*|\?|\|null|\|none))");
  return wrapped.replace(std::move(spelling), R"(\1\2\3\4\5)");
}

}  // namespace

Type array_of(Type item, size_t levels) {
  for (; levels > 0; --levels) item = {Type::array, {std::move(item)}};
  return item;
}

Type Type::with_leaf(Kind other) const { return array_of({other}, depth()); }

Type Type::on_wire() const { return has_nodes() ? array_of(with_leaf(int64)) : plain(); }

std::string Type::name() const {
  static constexpr std::array kNames = {"int",    "long",     "double",   "bool", "char",
                                        "string", "ListNode", "TreeNode", "void", "any"};
  return is_array() ? item().name() + "[]" : kNames.at(static_cast<size_t>(kind));
}

std::optional<Type> parse_type(std::string_view text) {
  using enum Type::Kind;
  static const std::map<std::string, Type::Kind, std::less<>> leaves = {
      {"int", int32},          {"integer", int32},     {"i32", int32},      {"long", int64},
      {"longlong", int64},     {"longlongint", int64}, {"int64", int64},    {"int64_t", int64},
      {"ll", int64},           {"i64", int64},         {"double", real},    {"float", real},
      {"f64", real},           {"bool", truth},        {"boolean", truth},  {"string", string},
      {"str", string},         {"char*", string},      {"char", character}, {"character", character},
      {"listnode", list_node}, {"treenode", tree_node}};
  static const Pattern decoration(R"(\b(?:const|final|inout|mut|struct)\b|\b(?:std::|typing\.|java\.util\.)|[\s&'"])");
  static const Pattern wrapped(
      R"(\A(?:(?:vector|vec|i?list|arraylist|array|mutablelist)?[<\[](.+)[>\]]|(.+)(?:\[\]|\*|array))\z)");
  static const Pattern suffix(R"(\A(.+)\[\]\z)");
  std::string rest = with_bare_nodes(replace_all(decoration.replace(ascii_lower(text), ""), "[,]", "[][]"));
  for (size_t depth = 0; depth <= kDeepestArray; ++depth) {
    if (const auto found = leaves.find(rest); found != leaves.end()) return array_of({found->second}, depth);
    const auto inner = (rest.ends_with("[]") ? suffix : wrapped).find(rest);
    if (inner.empty()) break;
    rest = std::string(inner[1].empty() ? inner.back() : inner[1]);
  }
  return {};
}

bool spells_nothing(std::string_view text) { return has({"void", "None", "Unit", "()"}, trim(text)); }

}  // namespace umpire
