#include "support/markdown.hpp"

#include "support/pattern.hpp"

namespace umpire {
namespace {

/// More backticks than the text has in a row.
std::string ticks_around(std::string_view text, size_t least) {
  size_t run = 0;
  for (const char next : text) {
    run = next == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string().append(least, '`');
}

}  // namespace

std::string inert_markdown(std::string_view text) {
  // What can start no markup where it stands is left as it is, for those who read the file itself.
  static const std::vector<std::pair<Pattern, std::string>> escapes = {
      {Pattern(R"([\\`*]|\b_|_\b|~~)"), R"(\\\0)"},
      {Pattern(R"(\]([(:]))"), R"(\\]\1)"},
      {Pattern(R"(&([#\w]+;))"), R"(&amp;\1)"},
      {Pattern(R"(<([^\s=<]|$))"), R"(&lt;\1)"},
      {Pattern(R"(<([^\s=]|$))"), R"(&lt;\1)"},
      {Pattern(R"(^[ \t]*([#>=]|[-+][- ]))"), R"(\\\1)"},
      {Pattern(R"(\{\{)"), R"({\\{)"}};
  std::string escaped(text);
  for (const auto& [markup, escape] : escapes) escaped = markup.replace(std::move(escaped), escape);
  return escaped;
}

std::string markdown_code(std::string_view text) {
  if (text.empty()) return "";
  const std::string ticks = ticks_around(text, 1);
  const std::string gap = ticks.size() > 1 ? " " : "";
  return ticks + gap + replace_all(text, "\n", " ") + gap + ticks;
}

std::string markdown_fence(std::string_view text) {
  const std::string fence = ticks_around(text, 4) + "\n";
  return fence + with_final_newline(std::string(text)) + fence;
}

}  // namespace umpire
