#pragma once

#include "report/terminal.hpp"

namespace umpire {

/// Shows Markdown as text wrapped to `columns`.
void show_markdown(Screen& screen, const std::string& markdown, size_t columns);

/// A part of a parsed statement, for the page to draw.
struct MarkdownNode {
  /// As cmark names it.
  std::string type;
  /// Its literal text, or the address of a link or an image.
  std::string text;
  /// A heading's level, or the first number of a list that has numbers.
  int number = 0;
  std::vector<MarkdownNode> children;
};

/// What is nested too deeply becomes plain text.
MarkdownNode markdown_tree(const std::string& markdown);

std::string markdown_as_latex(const std::string& markdown);

}  // namespace umpire
