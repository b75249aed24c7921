#include "report/difference.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

Strings values_and_signs(const std::string& line) {
  static const Pattern token(R"([\pL\pN_.-]+|.)");
  const std::string text = valid_utf8(trim_end(line));
  Strings tokens;
  for (auto found = token.find(text); !found.empty(); found = token.find(text, end_in(text, found[0])))
    tokens.emplace_back(found[0]);
  return tokens;
}

}  // namespace

std::vector<TextPiece> with_differences(std::string_view text, std::string_view other) {
  const Strings own_lines = lines_of(trim_end(text));
  const Strings other_lines = lines_of(other);
  std::vector<TextPiece> pieces;
  const auto add = [&](const std::string& part, bool differs) {
    if (pieces.empty() || pieces.back().differs != differs) pieces.push_back({"", differs});
    pieces.back().text += part;
  };
  for (size_t line = 0; line < own_lines.size(); ++line) {
    if (line > 0) add("\n", false);
    const Strings own = values_and_signs(own_lines[line]);
    const Strings theirs = line < other_lines.size() ? values_and_signs(other_lines[line]) : Strings{};
    const auto [start, their_start] = std::mismatch(own.begin(), own.end(), theirs.begin(), theirs.end());
    const auto end =
        std::mismatch(own.rbegin(), std::reverse_iterator(start), theirs.rbegin(), std::reverse_iterator(their_start))
            .first.base();
    // With as many values on each side, it is the wrong ones that matter; otherwise, the stretch that does not match.
    for (auto token = own.begin(); token != own.end(); ++token)
      add(*token, own.size() == theirs.size() ? *token != *(theirs.begin() + (token - own.begin()))
                                              : token >= start && token < end);
  }
  return pieces;
}

}  // namespace umpire
