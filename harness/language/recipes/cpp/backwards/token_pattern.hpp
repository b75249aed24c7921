#pragma once

// testlib's patterns, read so that a token can be made from one. The real validator has already refused a malformed
// one.

#include <climits>
#include <string>
#include <vector>

namespace backwards {

/// A set of characters with a count, such as `[a-z]{1,50}`.
struct Repeat {
  std::string characters;
  int64_t fewest = 1;
  int64_t most = 1;
};

/// One alternative of a pattern. A group can only end a pattern, so each alternative is a flat list.
using Alternative = std::vector<Repeat>;

/// `at` is past the opening bracket, and is left past the closing one.
inline std::string character_set(const std::string& text, size_t& at) {
  const auto take = [&] { return text[(at += text[at] == '\\' ? 2 : 1) - 1]; };
  const bool is_negated = text[at] == '^';
  at += is_negated ? 1 : 0;
  std::string listed;
  while (at < text.size() && text[at] != ']') {
    const char first = take();
    const bool is_range = at + 1 < text.size() && text[at] == '-' && text[at + 1] != ']';
    at += is_range ? 1 : 0;
    const char last = is_range ? take() : first;
    for (int code = static_cast<unsigned char>(first); code <= static_cast<unsigned char>(last); ++code)
      listed += static_cast<char>(code);
  }
  ++at;
  // Few statements that allow any character mean one that cannot be printed.
  std::string printable;
  for (char code = ' '; code <= '~'; ++code) {
    if ((listed.find(code) != std::string::npos) != is_negated) printable += code;
  }
  return printable.empty() ? listed : printable;
}

inline Repeat next_repeat(const std::string& text, size_t& at) {
  Repeat repeat;
  if (text[at++] == '[') {
    repeat.characters = character_set(text, at);
  } else {
    repeat.characters = text[text[at - 1] == '\\' ? at++ : at - 1];
  }
  const char mark = at < text.size() ? text[at] : '\0';
  if (mark == '?' || mark == '*' || mark == '+') {
    repeat.fewest = mark == '+' ? 1 : 0;
    repeat.most = mark == '?' ? 1 : INT_MAX;
    ++at;
  } else if (mark == '{') {
    const size_t end = text.find('}', at);
    const size_t comma = text.find(',', at);
    repeat.fewest = std::stoll(text.substr(at + 1));
    repeat.most = comma + 1 < end && comma != std::string::npos ? std::stoll(text.substr(comma + 1)) : repeat.fewest;
    at = end + 1;
  }
  return repeat;
}

/// Adds the alternatives of `text`, each after `start`.
inline void add_alternatives(const std::string& text, Alternative start, std::vector<Alternative>& all) {
  int depth = 0;
  size_t first_close = 0;
  for (size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (text[at] == ')' && depth == 0 && first_close == 0) first_close = at;
    if (text[at] != '|' || depth > 0) continue;
    add_alternatives(text.substr(0, at), start, all);
    return add_alternatives(text.substr(at + 1), start, all);
  }
  if (text.empty()) return all.push_back(start);
  if (text[0] == '(' && first_close + 1 == text.size())
    return add_alternatives(text.substr(1, first_close - 1), start, all);
  size_t at = 0;
  start.push_back(next_repeat(text, at));
  add_alternatives(text.substr(at), start, all);
}

inline std::vector<Alternative> alternatives_of(const std::string& pattern) {
  // testlib ignores a space that has no backslash before it.
  std::string text;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != ' ') text += pattern[at];
    if (pattern[at] == '\\') text += pattern[++at];
  }
  std::vector<Alternative> all;
  add_alternatives(text, {}, all);
  return all;
}

}  // namespace backwards
