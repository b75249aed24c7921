#include "importer/text_pattern.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// With more different letters than this, the examples are taken to mean the whole alphabet.
constexpr size_t kMostSymbols = 6;
constexpr size_t kMostListedWords = 40;
/// A record's first word says which fields follow, if there are no more different ones than this.
constexpr size_t kMostCommands = 5;

using Words = std::set<std::string>;

std::string literal(const std::string& text) {
  static const Pattern special(R"([\\.|?*+()\[\]{}^$'"/])");
  return special.replace(text, R"(\\\0)");
}

std::string one_of(const Words& patterns) {
  return patterns.size() == 1 ? *patterns.begin() : "(" + join({patterns.begin(), patterns.end()}, "|") + ")";
}

bool all_match(const Words& words, const Pattern& pattern) {
  return std::all_of(words.begin(), words.end(), [&](const std::string& word) { return pattern.found_in(word); });
}

std::string class_of(const Words& texts) {
  std::set<char32_t> seen;
  for (const std::string& text : texts) {
    for (const char32_t code : code_points(text)) seen.insert(code);
  }
  std::string listed;
  for (const std::string range : {"a-z", "A-Z", "0-9"}) {
    const auto first = seen.lower_bound(static_cast<char32_t>(range[0]));
    const auto end = seen.upper_bound(static_cast<char32_t>(range[2]));
    if (static_cast<size_t>(std::distance(first, end)) <= (range == "0-9" ? kMostSymbols / 2 : kMostSymbols)) continue;
    // A digit that no example has may be ruled out, as 0 often is.
    listed += range == "0-9" ? utf8_of(std::u32string{*first, '-', *std::prev(end)}) : range;
    seen.erase(first, end);
  }
  for (const char32_t code : seen) listed += (code == '-' ? "\\" : "") + literal(utf8_of(std::u32string{code}));
  return "[" + listed + "]";
}

/// For what stands in one place of each record.
std::string pattern_of_column(const Words& words) {
  static const Pattern whole(R"(\A(?:0|-?[1-9]\d{0,8})\z)");
  static const Pattern minutes(R"(\A(?:[01]\d|2[0-3]):[0-5]\d\z)");
  static const Pattern long_minutes(R"(\A[0-5]\d:[0-5]\d\z)");
  static const Pattern seconds(R"(\A\d\d:[0-5]\d:[0-5]\d\z)");
  static const Pattern date(R"(\A\d{4}[-./]\d\d[-./]\d\d\z)");
  if (all_match(words, minutes)) return "{hh:mm}";
  if (all_match(words, long_minutes)) return "{mm:ss}";
  if (all_match(words, seconds)) return words.rbegin()->substr(0, 2) < "24" ? "{hh:mm:ss}" : "{00..99}:{mm:ss}";
  if (words.size() > 1 && all_match(words, date)) {
    // Some calendars in problems have months of 28 days.
    return fmt::format("{{{0}..{1}}}{2}{{01..12}}{2}{{01..28}}", words.begin()->substr(0, 4),
                       words.rbegin()->substr(0, 4), literal(words.begin()->substr(4, 1)));
  }
  // 1 and -1 are codes, and 0 is not between them.
  if (words != Words{"-1", "1"} && words.size() > 1 && all_match(words, whole)) {
    std::set<int> numbers;
    for (const std::string& word : words) numbers.insert(std::stoi(word));
    return fmt::format("{{{}..{}}}", *numbers.begin(), *numbers.rbegin());
  }
  if (words.size() > kMostListedWords) return class_of(words) + "+";
  Words literals;
  for (const std::string& word : words) literals.insert(literal(word));
  return one_of(literals);
}

/// Fields, with what separates them in between.
Strings pieces_of(const std::string& text) {
  static const Pattern separator(R"([ ,])");
  static const Pattern span(R"((:\d\d)-)");
  return split(span.replace(separator.replace(text, "\x03\\0\x03"), "\\1\x03-\x03"), '\x03');
}

/// Empty unless records that begin alike have the same number of fields.
std::string pattern_of_records(const std::vector<Strings>& records) {
  static const Pattern letters(R"(\A[A-Za-z]+\z)");
  Words heads;
  for (const Strings& record : records) heads.insert(record[0]);
  const bool are_alike =
      std::all_of(records.begin(), records.end(), [&](const Strings& one) { return one.size() == records[0].size(); });
  const bool has_commands = heads.size() <= (are_alike ? 2 : kMostCommands) && all_match(heads, letters);
  std::map<std::pair<std::string, size_t>, std::vector<Words>> forms;
  for (const Strings& record : records) {
    std::vector<Words>& columns = forms[{has_commands ? record[0] : "", record.size()}];
    columns.resize(record.size());
    for (size_t i = 0; i < record.size(); ++i) columns[i].insert(record[i]);
  }
  if (forms.size() > (has_commands ? heads.size() + 1 : 1)) return "";
  Words patterns;
  for (const auto& [form, columns] : forms) {
    std::string pattern;
    for (const Words& column : columns) pattern += pattern_of_column(column);
    patterns.insert(pattern);
  }
  return one_of(patterns);
}

/// For texts such as "N~F=0", in which each place has its own characters; else empty.
std::string pattern_of_codes(const Strings& texts) {
  static const Pattern code(R"(\A\w[~=<>]\w(?:[~=<>]\w)*\z)");
  std::vector<Words> places(texts[0].size());
  for (const std::string& text : texts) {
    if (text.size() != places.size() || !code.found_in(text)) return "";
    for (size_t i = 0; i < text.size(); ++i) places[i].insert({text[i]});
  }
  std::string pattern;
  for (const Words& place : places) pattern += class_of(place);
  return pattern;
}

/// Words with one space between them. In a formula, every second one is of another kind.
std::string pattern_of_sentences(const Strings& texts) {
  static const Pattern number(R"(\A-?\d+\z)");
  static const Pattern prose(R"(\A[A-Za-z]+\z)");
  std::array<Words, 2> by_turn;
  for (const std::string& text : texts) {
    const Strings words = words_of(text);
    for (size_t i = 0; i < words.size(); ++i) by_turn.at(i % 2).insert(words[i]);
  }
  const auto pattern_of = [&](const Words& words) {
    if (all_match(words, prose)) return class_of(words) + "+";
    std::array<Words, 2> by_kind;
    for (const std::string& word : words) by_kind.at(number.found_in(word) ? 0 : 1).insert(word);
    Words kinds;
    for (const Words& kind : by_kind) {
      if (!kind.empty()) kinds.insert(pattern_of_column(kind));
    }
    return one_of(kinds);
  };
  if (all_match(by_turn[1], Pattern(R"(\A[-+*/=]\z)")) && !by_turn[1].empty())
    return fmt::format("{0}( {1} {0})+", pattern_of(by_turn[0]), pattern_of(by_turn[1]));
  Words all = by_turn[0];
  all.insert(by_turn[1].begin(), by_turn[1].end());
  // A word that no example starts with may need one before it.
  Words first;
  for (const std::string& text : texts) first.insert(text.substr(0, text.find(' ')));
  std::erase_if(by_turn[0], [&](const std::string& word) { return !number.found_in(word); });
  return fmt::format("{}( {})+", pattern_of(all_match(first, number) ? by_turn[0] : all), pattern_of(all));
}

}  // namespace

std::string pattern_like_items(const Strings& texts) {
  std::vector<Strings> records;
  records.reserve(texts.size());
  for (const std::string& text : texts) records.push_back(pieces_of(text));
  const bool has_fields =
      std::any_of(records.begin(), records.end(), [](const Strings& one) { return one.size() > 1; });
  const std::string pattern = has_fields ? pattern_of_records(records) : pattern_of_codes(texts);
  return pattern.empty() ? pattern_like_texts(texts) : pattern;
}

std::string pattern_like_texts(const Strings& texts) {
  static const Pattern clock(R"(\A\d+(?:[:./-]\d\d)+\z)");
  static const Pattern formula(R"(\A\d{1,9}(?:[-+*/]\d{1,9})+\z)");
  static const Pattern spaced(R"(\A\S+(?: \S+)*\z)");
  const Words different(texts.begin(), texts.end());
  if (all_match(different, clock)) return pattern_of_column(different);
  if (all_match(different, formula)) {
    Strings apart;
    for (const std::string& text : texts) apart.push_back(Pattern("[-+*/]").replace(text, R"( \0 )"));
    return replace_all(pattern_of_sentences(apart), " ", "");
  }
  if (contains(join(texts, ""), " ") && all_match(different, spaced)) return pattern_of_sentences(texts);
  return class_of(different) + "+";
}

std::string pattern_of_same_pieces(const Strings& texts) {
  static const Pattern piece(R"([A-Za-z]+|\d|[^A-Za-z\d])");
  Words pieces;
  for (const std::string& text : texts) {
    for (auto found = piece.find(text); !found.empty(); found = piece.find(text, end_in(text, found[0])))
      pieces.insert(literal(std::string(found[0])));
  }
  return "(" + join({pieces.begin(), pieces.end()}, "|") + ")+";
}

}  // namespace umpire
