#include "inputs/syntax/regex.hpp"

#include <algorithm>

#include "inputs/syntax/field_patterns.hpp"
#include "support/encoding.hpp"

namespace umpire::inputs {
namespace {

using Ranges = decltype(Regex::ranges);

constexpr size_t kDeepestGroup = 40;
constexpr size_t kMostRepeats = 1'000'000'000;

Ranges merged(Ranges ranges) {
  std::sort(ranges.begin(), ranges.end());
  Ranges apart;
  for (const auto& [first, last] : ranges) {
    if (apart.empty() || first > apart.back().second + 1) apart.emplace_back(first, last);
    apart.back().second = std::max(apart.back().second, last);
  }
  return apart;
}

/// No negation takes in a line break.
Ranges all_but(Ranges ranges) {
  ranges.insert(ranges.end(), {{'\n', '\n'}, {'\r', '\r'}});
  Ranges others;
  char32_t next = 1;
  for (const auto& [first, last] : merged(std::move(ranges))) {
    if (first > next) others.emplace_back(next, first - 1);
    next = last + 1;
  }
  if (next <= kLastCharacter) others.emplace_back(next, kLastCharacter);
  return others;
}

class RegexParser {
 public:
  explicit RegexParser(std::string_view pattern) : text_(code_points(pattern)) {}

  Regex whole() {
    take('^');
    Regex regex = choice(0);
    if (!is_done()) fail(say("this `)` closes nothing. Write {} for the character", "\\)"));
    return regex;
  }

 private:
  bool is_done() const { return at_ == text_.size(); }
  bool sees(char32_t character) const { return !is_done() && text_[at_] == character; }
  bool take(char32_t character) { return sees(character) && ++at_ > 0; }
  [[noreturn]] void fail(const Message& what) const { throw Mistake(what, utf8_of(text_.substr(0, at_)).size()); }

  Regex choice(size_t depth) {
    if (depth > kDeepestGroup) fail(say("the groups nest too deeply"));
    Regex regex{Regex::Kind::choice};
    do {
      Regex sequence;
      while (!is_done() && !sees('|') && !sees(')')) {
        if (at_ + 1 == text_.size() && take('$')) break;
        sequence.parts.push_back(repeated(atom(depth)));
      }
      regex.parts.push_back(sequence.parts.size() == 1 ? std::move(sequence.parts[0]) : std::move(sequence));
    } while (take('|'));
    return regex.parts.size() == 1 ? std::move(regex.parts[0]) : std::move(regex);
  }

  /// What stands in the braces that come next, unless that is a count; else empty.
  std::string field() const {
    const size_t end = sees('{') ? text_.find('}', at_) : std::u32string::npos;
    const std::string inner = end == std::u32string::npos ? "" : utf8_of(text_.substr(at_ + 1, end - at_ - 1));
    return inner.find_first_not_of("0123456789, ") == std::string::npos ? "" : inner;
  }

  Regex atom(size_t depth) {
    if (const std::string inner = field(); !inner.empty()) {
      const std::optional<std::string> pattern = pattern_of_field(inner);
      if (!pattern)
        fail(say("write a count as {}, or a field as {}", "{1,5}", "{1..100}, {00..59}, {hh:mm}, {YYYY-MM-DD}"));
      if (at_ > 0 && text_[at_ - 1] == ']' && contains(inner, ".."))
        fail(say("for a count, write a comma, as in {}. For a number, put the field in parentheses", "{1,3}"));
      at_ += inner.size() + 2;
      return Regex::parse(*pattern);
    }
    if (take('(')) {
      if (take('?') && !take(':')) fail(say("flags and lookaround are not supported. Use a plain group"));
      Regex inner = choice(depth + 1);
      if (!take(')')) fail(say("a `)` is missing"));
      return inner;
    }
    if (std::u32string_view(U"*+?{^$").find(text_[at_]) != std::u32string_view::npos)
      fail(say("this has no meaning here. Put a {} before it for the character", "\\"));
    return {Regex::Kind::characters, take('[') ? bracketed() : take('.') ? all_but({}) : character()};
  }

  Ranges character() {
    const bool is_escaped = take('\\');
    if (is_done()) fail(say("the pattern ends too soon"));
    const char32_t code = text_[at_++];
    if (!is_escaped || code > 'z' || std::isalnum(static_cast<int>(code)) == 0) return {{code, code}};
    const auto lower = static_cast<char32_t>(std::tolower(static_cast<int>(code)));
    if (code == 't' || code == 'n') return {{code == 't' ? '\t' : '\n', code == 't' ? '\t' : '\n'}};
    Ranges ranges;
    if (lower == 'd') ranges = {{'0', '9'}};
    if (lower == 'w') ranges = {{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}};
    if (lower == 's') ranges = {{'\t', '\t'}, {' ', ' '}};
    if (ranges.empty()) fail(say("the escapes are {}, their capitals, {} and {}", R"(\d, \w, \s)", "\\t", "\\n"));
    return code == lower ? ranges : all_but(ranges);
  }

  Ranges bracketed() {
    const bool is_negated = take('^');
    Ranges ranges;
    do {
      if (is_done()) fail(say("a `]` is missing"));
      if (text_.compare(at_, 2, U"[:") == 0)
        fail(say("named classes are not supported. List the characters, as in [a-z]"));
      Ranges part = character();
      if (part.size() == 1 && sees('-') && at_ + 1 < text_.size() && text_[at_ + 1] != ']') {
        ++at_;
        part[0].second = character()[0].first;
        if (part[0].second < part[0].first) fail(say("this range runs backwards"));
      }
      ranges.insert(ranges.end(), part.begin(), part.end());
    } while (!take(']'));
    return is_negated ? all_but(ranges) : merged(ranges);
  }

  size_t count(size_t if_none) {
    if (is_done() || text_[at_] < '0' || text_[at_] > '9') return if_none;
    size_t number = 0;
    for (; !is_done() && text_[at_] >= '0' && text_[at_] <= '9'; ++at_) {
      number = 10 * number + (text_[at_] - '0');
      if (number > kMostRepeats) fail(say("this count is too large"));
    }
    return number;
  }

  Regex repeated(Regex inner) {
    Regex regex{Regex::Kind::repeat, {}, {}, 0, Regex::kEndless};
    if (field().empty() && take('{')) {
      regex.least = regex.most = count(0);
      if (take(',')) {
        take(' ');
        regex.most = count(Regex::kEndless);
      }
      if (!take('}') || regex.most < regex.least) fail(say("write a count as {}, {} or {}", "{3}", "{1,5}", "{2,}"));
    } else if (take('+')) {
      regex.least = 1;
    } else if (take('?')) {
      regex.most = 1;
    } else if (!take('*')) {
      return inner;
    }
    take('?');  // A lazy repeat matches the same whole texts.
    regex.parts.push_back(std::move(inner));
    return regex;
  }

  std::u32string text_;
  size_t at_ = 0;
};

}  // namespace

Regex Regex::parse(std::string_view pattern) { return RegexParser(pattern).whole(); }

Regex Regex::one_of(const std::vector<std::u32string>& words) {
  Regex regex{Kind::choice};
  for (const std::u32string& word : words) {
    Regex& sequence = regex.parts.emplace_back();
    for (const char32_t code : word) sequence.parts.push_back({Kind::characters, {{code, code}}});
  }
  return regex;
}

}  // namespace umpire::inputs
