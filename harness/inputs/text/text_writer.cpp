#include <fmt/format.h>

#include "inputs/text/arguments.hpp"
#include "inputs/text/input_text.hpp"
#include "support/encoding.hpp"
#include "value/json.hpp"

namespace umpire::inputs {
namespace {

/// With no exponent, which not every way of reading a number takes.
std::string real_text(Number number) {
  std::array<char, 400> digits{};
  char* end = std::to_chars(digits.begin(), digits.end(), static_cast<double>(number), std::chars_format::fixed).ptr;
  const std::string text(digits.data(), end);
  return contains(text, ".") ? text : text + ".0";
}

std::string scalar_text(Scalar scalar, Number number) {
  if (scalar == Scalar::truth) return number != 0 ? "true" : "false";
  if (scalar == Scalar::character) return json_quoted(characters_of({{number}}));
  return scalar == Scalar::real ? real_text(number) : number_text(number);
}

void append_json(const Variable& variable, size_t level, const Value& value, std::string& text) {
  if (level == variable.depth) {
    text += scalar_text(variable.scalar, value.number);
  } else if (variable.is_text() && level + 1 == variable.depth) {
    text += json_quoted(characters_of(value.items));
  } else {
    text += '[';
    for (const Value& item : value.items) {
      if (&item != value.items.data()) text += ',';
      append_json(variable, level + 1, item, text);
    }
    text += ']';
  }
}

/// Calls `on_value(path)` for each number or text, and `on_line_end()`. `place` has the subscripts of the enclosing
/// blocks, after any variable.
template <class OnValue, class OnLineEnd>
void walk_layout(const std::vector<LayoutLine>& lines, const Path& place, const Value& input, const OnValue& on_value,
                 const OnLineEnd& on_line_end) {
  for (const LayoutLine& line : lines) {
    if (!line.block.empty()) {
      const size_t count = place.with(0, line.variables[0]).at(input).items.size();
      for (size_t i = 0; i < count; ++i) walk_layout(line.block, place / i, input, on_value, on_line_end);
      continue;
    }
    for (const LayoutLine::Item& item : line.items) {
      const Path path = place.with(0, item.variable);
      if (!item.is_list) on_value(path);
      for (size_t i = 0; item.is_list && i < path.at(input).items.size(); ++i) on_value(path / i);
    }
    on_line_end();
  }
}

void list_scalars(const Rules& rules, const Path& path, const Value& value, std::vector<Path>& paths) {
  if (!rules.is_array(path)) paths.push_back(path);
  for (size_t i = 0; i < value.items.size(); ++i) list_scalars(rules, path / i, value.items[i], paths);
}

}  // namespace

std::string number_text(Number number) {
  const bool is_whole = number == std::floor(number) && number >= INT64_MIN && number <= INT64_MAX;
  return is_whole ? fmt::to_string(static_cast<int64_t>(number)) : fmt::to_string(static_cast<double>(number));
}

std::string characters_of(const std::vector<Value>& items) {
  std::u32string characters;
  for (const Value& character : items) characters += static_cast<char32_t>(character.number);
  return utf8_of(characters);
}

std::string json_of(const Rules& rules, const Path& path, const Value& value) {
  std::string text;
  append_json(rules.variables[path.variable()], path.size() - 1, value, text);
  return text;
}

std::string text_of(const Rules& rules, const Value& input) {
  if (rules.task.is_callable()) return arguments_text(rules, input);
  std::string text;
  bool is_line_started = false;
  const auto write_value = [&](const Path& path) {
    if (std::exchange(is_line_started, true)) text += ' ';
    const Value& value = path.at(input);
    text += rules.is_text(path) ? characters_of(value.items)
                                : scalar_text(rules.variables[path.variable()].scalar, value.number);
  };
  walk_layout(rules.layout, Path() / 0, input, write_value, [&] {
    text += '\n';
    is_line_started = false;
  });
  return text.empty() ? "\n" : text;
}

std::vector<Path> scalars_of(const Rules& rules, const Value& input) {
  std::vector<Path> paths;
  const auto list = [&](const Path& path) { list_scalars(rules, path, path.at(input), paths); };
  for (size_t i = 0; rules.layout.empty() && i < rules.variables.size(); ++i) {
    if (rules.variables[i].scalar != Scalar::call_count) list(Path() / i);
  }
  walk_layout(rules.layout, Path() / 0, input, list, [] {});
  return paths;
}

}  // namespace umpire::inputs
