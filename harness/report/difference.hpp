#pragma once

#include <string>
#include <vector>

namespace umpire {

/// A stretch of an output, and whether the output that it is compared with has something else there.
struct TextPiece {
  std::string text;
  bool differs = false;

  bool operator==(const TextPiece&) const = default;
};

/// `text`, compared with `other` line by line. White space at the end of a line is left out.
std::vector<TextPiece> with_differences(std::string_view text, std::string_view other);

}  // namespace umpire
