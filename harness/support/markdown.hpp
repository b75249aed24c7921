#pragma once

// Writes other people's text into Markdown so that it stays text.

#include <string>

namespace umpire {

std::string inert_markdown(std::string_view text);
/// Within a line.
std::string markdown_code(std::string_view text);
/// As a block.
std::string markdown_fence(std::string_view text);

}  // namespace umpire
