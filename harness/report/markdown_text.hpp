#pragma once

#include "report/terminal.hpp"

namespace umpire {

/// Shows Markdown as text wrapped to `columns`.
void show_markdown(Screen& screen, const std::string& markdown, size_t columns);

std::string markdown_as_latex(const std::string& markdown);

}  // namespace umpire
