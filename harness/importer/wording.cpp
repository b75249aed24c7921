#include "importer/wording.hpp"

#include <algorithm>

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr char32_t kDisguise = 0xE000;

using Rewrites = std::vector<std::pair<Pattern, std::string>>;

Rewrites rewrites(std::initializer_list<std::pair<const char*, const char*>> list) {
  Rewrites made;
  for (const auto& [from, to] : list) made.emplace_back(Pattern(from), to);
  return made;
}

std::string rewritten(std::string text, const Rewrites& list) {
  for (const auto& [from, to] : list) text = from.replace(std::move(text), to);
  return text;
}

std::string with_literals(const std::string& line, const Strings& names) {
  static const Rewrites quotes = rewrites({{"[“”]", "\""}, {"[‘’`]", "'"}, {R"((\d)'(\d{3})\b)", R"(\1\2)"}});
  static const Pattern quoted(R"re("([^"]*)"|\B'([^']{1,40})')re");
  std::string rest = rewritten(line, quotes);
  std::string text;
  for (auto found = quoted.find(rest); !found.empty(); found = quoted.find(rest)) {
    const std::string inner = std::string(found[1]) + std::string(found[2]);
    std::u32string disguised;
    for (const unsigned char byte : inner) disguised += static_cast<char32_t>(kDisguise + byte);
    const size_t end = end_in(rest, found[0]);
    text += rest.substr(0, end - found[0].size());
    text += inner.size() > 2 && has(names, inner) ? inner : "«" + utf8_of(disguised) + "»";
    rest.erase(0, end);
  }
  return text + rest;
}

std::string with_plain_signs(std::string text) {
  static const Rewrites signs = rewrites({
      {R"(\$|\\[()]|\\(?:left|right|mathrm|text|lvert|rvert)\b|[\x{200b}\x00-\x08]|(?:___|- - -)\s*\z)", ""},
      {R"((\d)(?:\\[, ;]|\{,\})\s*(\d{3}))", R"(\1,\2)"},
      {R"((\d)(?:\\[, ;]|\{,\})\s*(\d{3}))", R"(\1,\2)"},
      {R"(\\[, ;]|[\s\x{a0}\x{2000}-\x{200a}\x{3000}]+)", " "},
      {R"(≤|≦|⩽|\\leq?\b|=<)", " <= "},
      {R"(≥|≧|⩾|\\geq?\b)", " >= "},
      {R"(≠|\\neq?\b)", " != "},
      {R"(＜|\\lt\b)", "<"},
      {"[−–]", "-"},
      {R"(×|\\times|\\cdot\b)", "*"},
      {R"(\\[lc]?dots|…|⋯)", "..."},
      {R"(\\(min|max))", R"(\1)"},
      {R"(\b(min|max) ?\\?\{([^{}\\]*)\\?\})", R"(\1(\2))"},
      {R"(\^\{(\w+)\})", R"(^\1)"},
      {R"(\^\{([^{}]*)\})", R"(^(\1))"},
      {R"(_\{(\w+)\})", R"(_\1)"},
      {"[⁰¹²³⁴⁵⁶⁷⁸⁹]+", R"(^\0)"},
      {R"(\b(\d{1,3}),(\d{3}),(\d{3}),(\d{3}),(\d{3}),(\d{3}),(\d{3})\b)", R"(\1\2\3\4\5\6\7)"},
      {R"(\b([1-9]\d{0,2}),(\d{3})(?:,(\d{3}))?(?:,(\d{3}))?(?:,(\d{3}))?(?:,(\d{3}))?(\D|$))", R"(\1\2\3\4\5\6\7)"},
      {R"((\w) x (10\^|\(\w ?[-+]))", R"(\1 * \2)"},
      {R"((\d) ?억)", R"(\1 * 10^8)"},
      {R"((\d)만( ?(?:개|명)? ?(?:이하|이상|미만|보다)))", R"(\1 * 10^4\2)"},
      {" +", " "},
  });
  text = rewritten(std::move(text), signs);
  int digit = 0;
  for (const char* raised : {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"})
    text = replace_all(text, raised, std::to_string(digit++));
  return text;
}

std::string with_plain_comparisons(std::string text) {
  static const Rewrites comparisons = rewrites({
      {R"(최소 길이 (\d+)이고 최대 길이 (\d+))", R"(길이 \1 이상 \2 이하)"},
      {"(?:크거나 같|같거나 크)고,?", "크거나 같은"},
      {"(?:작거나 같|같거나 작)고,?", "작거나 같은"},
      {" ?보다 (?:크거나 같(?:은|습니다|다)|같거나 (?:큰|큽니다|크다))", " 이상"},
      {" ?보다 (?:작거나 같(?:은|습니다|다)|같거나 작(?:은|습니다|다))", " 이하"},
      {" ?보다 (?:크거나|작거나) 같으며", R"(\0 )"},
      {" ?보다 크거나 같으며", " 이상이며"},
      {" ?보다 작거나 같으며", " 이하이며"},
      {" ?보다 (?:크고,?|큰|큽니다|크다)", " 초과"},
      {" ?보다 작(?:고,?|은|습니다|다)", " 미만"},
      {"[을를] 넘지 않(?:는다|습니다|는)", " 이하"},
      {"[을를] 넘지 않으며", " 이하이며"},
      {R"(최대 (\d+) ?(개|명|글자|자리|자|문제)?)", R"(\1\2 이하 )"},
      {R"(최소 (\d+) ?(개|명|글자|자리|자)?(?: 이상)?)", R"(\1\2 이상 )"},
      {"(?:0 ?(?:부터|~|에서) ?9(?:까지| 사이)?의? ?|«\uE030» ?~ ?«\uE039»의? ?)(?:숫자|정수 문자)", "숫자"},
      {R"((-?\d+) ?(?:부터|~) ?(-?\w+(?: ?- ?1)?) ?(?:까지|사이)?)", R"(\1 이상 \2 이하)"},
      {"(?:한 ?자리|1 (?:과|와) 9 사이의) 자연수(로만? (?:이루어|구성))",
       "«\uE031», «\uE032», «\uE033», «\uE034», «\uE035», «\uE036», «\uE037», «\uE038», «\uE039»\\1"},
      {R"((\S+)의 길이보다 (\d+) 작(?:습니다|다))", R"(\1의 길이 - \2)"},
      {"배 수개", "배수"},
      {"한 ?(글자|자리)", R"(1\1)"},
      {" +", " "},
  });
  return rewritten(std::move(text), comparisons);
}

/// What a pair of parentheses becomes. `before` may lose the words that they name.
std::string without_parentheses(std::string& before, const std::string& inner, const Strings& names, Strings& asides) {
  static const Pattern word(R"([A-Za-z_]\w*)");
  static const Pattern relation("[<>]|!=");
  static const Pattern in_arithmetic(R"((?:\b(?:min|max|abs)|[-+*/^<=>,(]|\A|은|는) ?\z)");
  static const Pattern alias(R"(\A ?=? ?([A-Za-z]\w?) ?\z)");
  static const Pattern gloss(R"(\A ?(?:(?:ex|예|즉)\b.*|.* 참[조고]|=? ?[\p{Hangul}A-Za-z ,]*)\z)");
  static const Pattern limit("이상|이하|없|않|만 |항상|다$|[은는] ");
  static const Pattern last_word(R"([\p{Hangul}]+ ?\z)");
  if (relation.found_in(inner)) return asides.push_back(inner), "";
  const bool is_attached = !before.empty() && before.back() != ' ';
  const bool starts_with_name = has(names, groups_in(inner + " _", word).at(0));
  if (in_arithmetic.found_in(before)) return contains(inner, "=") ? inner : "\x01" + inner + "\x02";
  if (starts_with_name && last_word.found_in(before) && is_attached) {
    before = contains(inner, "길이") ? "" : last_word.replace(before, "");
    return inner;
  }
  if (is_attached && inner.starts_with("«") && inner.ends_with("»") && !contains(inner, ",")) {
    before = last_word.replace(before, "");  // 언더바("_")
    return inner;
  }
  if (const Strings named = groups_in(inner, alias); !named.empty()) {
    before = std::string(trim_end(before));
    return "@" + named[1];
  }
  static const Pattern qualifier(
      "짝수|홀수|소수|배수|자연수|양수|음수|중복|차순|정렬|다른|제외|불가|유일|포함|가능|대문자|소문자|(?i:even|odd|"
      "sort|unique|distinct|clusive)");
  const bool only_glosses = gloss.found_in(inner) && !limit.found_in(inner) && !qualifier.found_in(inner);
  if (only_glosses && !trim(before).ends_with('.')) return "";
  if (contains(inner, ",") && !limit.found_in(inner)) return "\x01" + inner + "\x02";
  return asides.push_back(inner), "";
}

}  // namespace

Strings plain_sentences(const std::string& line, const Strings& names) {
  static const Pattern innermost(R"(\(([^()]*)\))");
  static const Pattern full_stop(R"(\.+(?: |$))");
  static const Pattern tight_stop(R"((다|요)\.)");
  std::string text = with_plain_signs(with_literals(line, names));
  Strings asides;
  for (auto found = innermost.find(text); !found.empty(); found = innermost.find(text)) {
    const size_t end = end_in(text, found[0]);
    std::string before = text.substr(0, end - found[0].size());
    const std::string middle = without_parentheses(before, std::string(found[1]), names, asides);
    text = before + middle + text.substr(end);
  }
  asides.insert(asides.begin(), text);
  Strings sentences;
  for (std::string part : asides) {
    part = replace_all(replace_all(replace_all(part, "\x01", "("), "\x02", ")"), "...", "…");
    for (const std::string& sentence : split_at(tight_stop.replace(part, R"(\1. )"), full_stop))
      sentences.emplace_back(trim(with_plain_comparisons(sentence)));
  }
  return sentences;
}

std::string text_of_literal(std::string_view literal) {
  std::string text;
  for (const char32_t code : code_points(literal)) {
    if (code >= kDisguise) text += static_cast<char>(code - kDisguise);
  }
  return text;
}

Strings groups_in(std::string_view text, const Pattern& pattern) {
  const auto found = pattern.find(text);
  return {found.begin(), found.end()};
}

Strings take_front(std::string& text, const Pattern& pattern) {
  Strings groups = groups_in(text, pattern);
  if (!groups.empty()) text = std::string(trim(std::string_view(text).substr(groups[0].size())));
  return groups;
}

Strings split_at(const std::string& text, const Pattern& separator) {
  Strings parts;
  for (const std::string& part : split(separator.replace(text, "\x03"), '\x03')) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

}  // namespace umpire
