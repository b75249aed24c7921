#pragma once

#include <algorithm>
#include <string_view>

namespace umpire {

/// How deeply a JSON text nests. Copying or writing a parsed value recurses, so a stranger's is measured first. The
/// parser's own callback would do, but takes quadratic time over a long list of objects.
inline int json_depth(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool is_in_string = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char sign = text[at];
    if (sign == '\\') ++at;
    if (sign == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    if (sign == '[' || sign == '{') deepest = std::max(deepest, ++depth);
    if (sign == ']' || sign == '}') --depth;
  }
  return deepest;
}

}  // namespace umpire
