#include "value/json.hpp"

#include <nlohmann/json.hpp>

#include "support/encoding.hpp"
#include "support/json_depth.hpp"
#include "support/text.hpp"
#include "value/frames.hpp"

namespace umpire {
namespace {

using nlohmann::json;

json parse_json(std::string_view text) { return json::parse(text, nullptr, false); }

/// Problem pages also use single or curly quotes, and Python's True, False and None.
std::string as_strict_json(std::string_view literal) {
  std::string text(literal);
  for (const char* curly : {"“", "”"}) text = replace_all(text, curly, "\"");
  std::string strict;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
      strict += '"';
    } else if (quote == 0) {
      strict += text.compare(i, 4, "None") == 0 ? (i += 3, "null") : ascii_lower({&c, 1});
    } else if (c == '\\' && i + 1 < text.size()) {
      strict += text[++i] == '\'' ? std::string("'") : text.substr(i - 1, 2);
    } else {
      strict += c == '"' ? std::string("\\\"") : std::string(1, c);
    }
  }
  return strict;
}

/// A tree is the same with or without nulls at its end.
void trim_trees(json& value, const Type& type) {
  while (type.kind == Type::tree_node && value.is_array() && !value.empty() && value.back().is_null())
    value.erase(value.size() - 1);
  for (size_t i = 0; type.is_array() && type.has_nodes() && value.is_array() && i < value.size(); ++i)
    trim_trees(value[i], type.item());
}

bool same_json(const json& expected, const json& actual, Type::Kind leaf, size_t depth,
               const std::function<bool(double, double)>& close_enough) {
  if (depth > 0) {
    const auto same = [&](const json& a, const json& b) { return same_json(a, b, leaf, depth - 1, close_enough); };
    return expected.is_array() && actual.is_array() &&
           std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(), same);
  }
  if (!expected.is_number() || !actual.is_number()) return expected.is_primitive() && expected == actual;
  if (leaf == Type::real) return close_enough(expected.get<double>(), actual.get<double>());
  // A long double holds every 64-bit integer, so 37.0 equals 37 and nothing is rounded into equality.
  return expected.get<long double>() == actual.get<long double>();
}

void sort_levels(json& value, size_t levels) {
  if (levels == 0 || !value.is_array()) return;
  for (json& item : value) sort_levels(item, levels - 1);
  std::sort(value.begin(), value.end());
}

}  // namespace

std::optional<std::string> value_line(const Type& type, std::string_view literal, bool alone) {
  json value = parse_json(literal);
  if (value.is_discarded()) value = parse_json(as_strict_json(literal));
  if (type.is_string()) {
    const std::string text = value.is_string() ? value.get<std::string>() : std::string(literal);
    const bool one_line = text.find_first_of("\r\n") == std::string::npos;
    if (alone) return one_line ? std::optional(text) : std::nullopt;
    return one_line && !text.starts_with('"') ? text : json_quoted(text);
  }
  // Checked first, since writing out a value that is nested without bound would overflow the stack.
  std::string unused;
  if (!encode_value(type, replace_all(literal, "\n", " "), alone, unused) &&
      !encode_value(type, replace_all(as_strict_json(literal), "\n", " "), alone, unused))
    return {};
  trim_trees(value, type);
  return value.is_discarded() ? std::nullopt : std::optional(value.dump());
}

std::optional<std::string> unquoted(std::string_view json_text) {
  const json value = parse_json(json_text);
  return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

std::string json_quoted(std::string_view text) { return json(valid_utf8(text)).dump(); }

std::optional<bool> same_value(const Type& type, std::string_view expected, std::string_view actual,
                               const std::function<bool(double, double)>& close_enough) {
  json wanted = parse_json(expected);
  json given = parse_json(actual);
  if (wanted.is_discarded() || given.is_discarded()) return {};
  trim_trees(wanted, type);
  trim_trees(given, type);
  return same_json(wanted, given, type.leaf(), type.depth() + (type.has_nodes() ? 1 : 0), close_enough);
}

std::string in_sorted_order(std::string_view json_text, size_t levels) {
  json value = json_depth(json_text) > static_cast<int>(kDeepestArray) + 1 ? json(json::value_t::discarded)
                                                                           : parse_json(json_text);
  sort_levels(value, levels);
  return value.is_discarded() ? std::string(json_text) : value.dump();
}

std::vector<size_t> shape_of(std::string_view json_text) {
  if (json_text.empty()) return {};
  const json value = parse_json(json_text);
  std::vector<size_t> shape;
  for (std::vector<const json*> pending = {&value}; !pending.empty();) {
    const json& next = *pending.back();
    pending.pop_back();
    if (!next.is_array()) continue;
    shape.push_back(next.size());
    for (auto item = next.rbegin(); item != next.rend(); ++item) pending.push_back(&*item);
  }
  return shape;
}

std::optional<Strings> items_of(std::string_view json_text) {
  json_text = trim(json_text);
  if (!json_text.starts_with('[') || !json_text.ends_with(']')) return {};
  const std::string_view inside = trim(json_text.substr(1, json_text.size() - 2));
  Strings items = inside.empty() ? Strings{} : split_outside_brackets(inside, ',');
  for (std::string& item : items) item = std::string(trim(item));
  return items;
}

}  // namespace umpire
