// What Korean and English statements write alike.

#include "importer/clauses.hpp"

#include <algorithm>

#include "importer/wording.hpp"
#include "support/encoding.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kMostRulesOfAChain = 32;

struct Chain {
  Strings sides;
  Strings relations;
};

/// A comma may share a side among several terms, or start another chain.
std::vector<Chain> chains_in(const std::string& text) {
  static const Pattern relation(R"(<=|>=|!=|==?|<|>)");
  static const Pattern plain_number(R"(\A[-\d\s^*]+\z)");
  const Strings pieces = split(relation.replace(text, "\x03\\0\x03"), '\x03');
  std::vector<Chain> chains(1);
  for (size_t i = 0; i < pieces.size(); i += 2) {
    Strings parts = split_outside_brackets(pieces[i], ',');
    Chain& chain = chains.back();
    const bool is_inner = i > 0 && i + 1 < pieces.size();
    const bool breaks = is_inner && parts.size() > 1 &&
                        (chain.relations.size() > 1 || plain_number.found_in(parts[0]) ||
                         plain_number.found_in(parts.back()) || has({"==", "!="}, chain.relations.back()));
    chain.sides.push_back(breaks ? parts[0] : pieces[i]);
    if (breaks) chains.push_back({{join({parts.begin() + 1, parts.end()}, ",")}});
    if (i + 1 < pieces.size()) chains.back().relations.push_back(pieces[i + 1] == "=" ? "==" : pieces[i + 1]);
  }
  return chains;
}

/// In a formula, pages leave out the "의 길이" of a text.
Subjects side_of(const std::string& side, Vocabulary& vocabulary) {
  Subjects found = vocabulary.subjects(side);
  for (Subject& subject : found) {
    if (subject.type.has_text() && subject.term == subject.root) subject = Vocabulary::length(subject);
    if (subject.type.depth() > 0 && subject.term != subject.root) subject = vocabulary.innermost(subject);
    if (!subject.is_number()) return {};
  }
  for (const std::string& part : found.empty() ? split_outside_brackets(side, ',') : Strings{}) {
    found.push_back({vocabulary.number(part)});
    if (found.back().term.empty()) return {};
  }
  return found;
}

std::optional<Reading> read_chain(Chain chain, Vocabulary& vocabulary) {
  static const Pattern new_name(R"(\A(?:[A-Za-z]\w?|[\p{Hangul} ]+)\z)");
  std::vector<Subjects> sides;
  for (const std::string& side : chain.sides) {
    sides.push_back(side_of(side, vocabulary));
    if (chain.relations.size() > 1 || chain.relations[0] == "==") {
      const bool is_named = sides.size() > 1 && chain.relations[sides.size() - 2] == "==";
      if (is_named && !sides.back().empty() && sides.back()[0].is_guess) sides.back().clear();
    }
  }
  for (size_t i = sides.size(); i-- > 0;) {
    if (!sides[i].empty()) continue;
    const std::string name(trim(chain.sides[i]));
    const bool is_left = i > 0 && chain.relations[i - 1] == "==";
    if (!new_name.found_in(name) || (!is_left && (i + 1 >= sides.size() || chain.relations[i] != "=="))) return {};
    size_t named = is_left ? i - 1 : i + 1;
    while (named > 0 && sides[named].empty() && chain.relations[named - 1] == "==") --named;
    if (sides[named].size() != 1 || sides[named][0].root.empty()) return {};
    vocabulary.define(name, sides[named][0]);
    sides.erase(sides.begin() + static_cast<ptrdiff_t>(i));
    chain.relations.erase(chain.relations.begin() + static_cast<ptrdiff_t>(is_left ? i - 1 : i));
  }
  Reading reading;
  // `1 <= a != b <= n` bounds both.
  if (sides.size() == 4 && chain.relations[1] == "!=" && sides[1].size() == 1 && sides[2].size() == 1) {
    reading.rules.push_back(sides[1][0].term + " != " + sides[2][0].term);
    sides = {sides[0], {sides[1][0], sides[2][0]}, sides[3]};
    chain.relations.erase(chain.relations.begin() + 1);
  }
  // Once a name has been learnt, `len(a) = n` says nothing.
  for (size_t i = sides.size() - 1; i > 0; --i) {
    if (chain.relations[i - 1] != "==" || sides[i].size() != 1 || sides[i][0].term != sides[i - 1][0].term) continue;
    sides.erase(sides.begin() + static_cast<ptrdiff_t>(i));
    chain.relations.erase(chain.relations.begin() + static_cast<ptrdiff_t>(i - 1));
  }
  Strings rules = {""};
  for (size_t i = 0; i < sides.size() && sides.size() > 1; ++i) {
    Strings longer;
    for (const Subject& subject : sides[i]) {
      for (const std::string& rule : rules)
        longer.push_back(rule + (i > 0 ? " " + chain.relations[i - 1] + " " : "") + subject.term);
      if (!subject.implies.empty()) reading.rules.push_back(subject.implies);
      if (subject.is_guess) reading.guessed.push_back(subject.term);
    }
    if (longer.size() > kMostRulesOfAChain) return {};
    rules = std::move(longer);
  }
  if (sides.size() > 1) append(reading.rules, rules);
  return reading;
}

}  // namespace

void Reading::add(const Reading& other) {
  append(rules, other.rules);
  append(naturals, other.naturals);
  append(guessed, other.guessed);
  is_understood = is_understood && other.is_understood;
}

std::optional<Reading> read_formulas(const std::string& text, Vocabulary& vocabulary) {
  Reading reading;
  for (const Chain& chain : chains_in(text)) {
    const std::optional<Reading> part = chain.relations.empty() ? std::nullopt : read_chain(chain, vocabulary);
    if (!part) return {};
    reading.add(*part);
  }
  return reading;
}

std::optional<Reading> read_tuple(const std::string& clause, const Subjects& context, Vocabulary& vocabulary) {
  static const Pattern tuple(
      R"(\A(?:(.*?)(?:[은는를을] | ?==? ?))??(?:\w+ 배열의? 각 행 |[\p{Hangul}\d ]*[ ])?\[([^\[\]…]+,[^\[\]…]+)\](.*)\z)");
  static const Pattern not_a_name(R"(\A[-\d]|[-+*/]|\A«[^»]*\x{E03A})");
  static const Pattern limit("이상|이하|미만|항상|중복|정렬|없|않|서로 다른|[<>]");
  const Strings parts = groups_in(clause, tuple);
  if (parts.empty() || limit.found_in(clause)) return {};
  Subjects about = parts[1].empty() ? context : vocabulary.subjects(parts[1]);
  if (about.empty() && parts[1].empty()) about = vocabulary.subjects(clause.substr(0, clause.rfind(" [")));
  if (about.size() != 1 || about[0].is_guess) return {};
  Subject row = about[0];
  if (row.type.depth() == 0) row = vocabulary.subjects(row.root).at(0);
  while (row.type.depth() > 1) row = vocabulary.item(row);
  const Strings names = split(parts[2], ',');
  const auto is_no_name = [](const std::string& name) { return not_a_name.found_in(trim(name)); };
  if (row.type.depth() != 1 || std::any_of(names.begin(), names.end(), is_no_name)) return {};
  for (size_t i = 0; i < names.size(); ++i)
    vocabulary.define(std::string(trim(names[i])),
                      {row.term + "[" + std::to_string(i) + "]", {row.type.leaf()}, row.root});
  return Reading{{Vocabulary::length(row).term + " == " + std::to_string(names.size())}};
}

std::string character_class(const std::string& words) {
  static const Pattern filler(
      R"(\A(?:,|와|과|및|또는|혹은|그리고|이나|나|들|만|and/or|and\b|or\b|only\b|the\b|characters?\b))");
  static const Pattern introduction(R"(\A(?:(?:알파벳|영문|영어|대문자|소문자|숫자|문자|기호|특수 ?문자) )+(«|\d))");
  static const Pattern single(std::string(R"(\A(?:()") + kLiteral + R"()|([A-Za-z\d])\b))");
  static const std::vector<std::pair<Pattern, std::string>> kinds = {
      {Pattern(R"(\A(?:(?:알파벳|영문|영어|영) ?)*대 ?[,/]? ?소문자(?: 알파벳)?)"), "a-zA-Z"},
      {Pattern(R"(\A(?:(?:알파벳|영문|영어|영) ?)*소문자(?: 알파벳)?)"), "a-z"},
      {Pattern(R"(\A(?:(?:알파벳|영문|영어|영) ?)*대문자(?: 알파벳)?)"), "A-Z"},
      {Pattern(R"(\A(?:(?:영문|영어) ?)?(?:알파벳|영문자))"), "a-zA-Z"},
      {Pattern(R"(\A(?:아라비아 )?숫자|\Adigits?\b)"), "0-9"},
      {Pattern(R"(\A부호)"), "+\\-"},
      {Pattern(R"(\A공백 ?(?:문자)?|\Aspaces?\b)"), " "},
      {Pattern(R"(\A(?:English )?lower-?case(?: English)?(?: letters?)?)"), "a-z"},
      {Pattern(R"(\A(?:English )?upper-?case(?: English)?(?: letters?)?)"), "A-Z"},
      {Pattern(R"(\A(?:English )?letters?)"), "a-zA-Z"}};
  std::string rest(trim(words));
  Strings ranges;
  while (!rest.empty()) {
    if (!take_front(rest, filler).empty()) continue;
    // In "대문자 'A', 'E'" the first word only says what the others are.
    if (const Strings lead = groups_in(rest, introduction); !lead.empty())
      rest.erase(0, lead[0].size() - lead[1].size());
    std::string range;
    if (const Strings one = take_front(rest, single); !one.empty()) {
      range = one[2].empty() ? text_of_literal(one[1]) : one[2];
      if (code_points(range).size() != 1) return "";
      if (contains("\\]^-[", range)) range.insert(0, "\\");
    }
    for (const auto& [kind, characters] : kinds) {
      if (range.empty() && !take_front(rest, kind).empty()) range = characters;
    }
    if (range.empty()) return "";
    if (!has(ranges, range)) ranges.push_back(range);
  }
  return ranges.empty() ? "" : "[" + join(ranges, "") + "]";
}

std::string membership(const Subject& subject, const Strings& members) {
  Strings values;
  for (const std::string& member : members) {
    const std::string text = member.starts_with("«") ? text_of_literal(member) : member;
    if (subject.is_number() ? !parse_number(text) : !subject.type.is_string() || contains(text, "'")) return "";
    values.push_back(subject.is_number() ? text : "'" + text + "'");
  }
  return subject.term + " in [" + join(values, ", ") + "]";
}

}  // namespace umpire
