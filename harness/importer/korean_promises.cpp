#include "importer/korean_promises.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "importer/wording.hpp"

namespace umpire {
namespace {

/// How a sentence ends that rules something out.
const std::string kNever = R"((?:경우|입력)[는은] (?:입력으로 )?(?:없|주어지지 않|들어오지 않|존재하지 않)\S*\z)";

/// Null unless just one name fits.
const Subject* only_name(const Vocabulary& vocabulary, const std::function<bool(const Subject&)>& fits) {
  const Subjects& names = vocabulary.names();
  return std::count_if(names.begin(), names.end(), fits) == 1 ? &*std::find_if(names.begin(), names.end(), fits)
                                                              : nullptr;
}

/// Where there is one list of edges, and one count of vertices.
std::optional<Reading> about_the_graph(const std::string& sentence, Vocabulary& vocabulary) {
  static const std::vector<std::pair<Pattern, std::string>> kinds = {
      {Pattern(
           R"(\A[\p{Hangul}\w ]*(?:항상 (?:하나의 )?트리(?: 형태)?로 (?:입력이 )?주어\S*|하나의 트리 형태가 아닌 )" +
           kNever + R"()\z)"),
       "tree"},
      {Pattern(R"(\A(?:임의의 두 \p{Hangul}+ (?:사이에 )?(?:항상 )?이동 가능한 경로가 (?:항상 )?존재\S*|)"
               R"(모든 \p{Hangul}+ (?:서로 )?다른 \p{Hangul}+ 이동할 수 있는 \p{Hangul}+ 존재\S*(?: 입력이 주어\S*)?|)"
               R"(연결할 수 없는 \p{Hangul}+ 주어지지 않\S*)\z)"),
       "connected"},
      {Pattern(
           R"(\A(?:(?:동일한|같은|한) (?:간선|도로|연결|\[\w, \w\])[\p{Hangul} ]*(?:중복해서|두 번) 주어지지 않\S*|)"
           R"(\[\w, \w(?:, \w)?\]가 있다면 \[\w, \w(?:, \w)?\]는 주어지지 않\S*|)"
           R"(서로 다른 두 \p{Hangul}+ 직접 연결하는 \p{Hangul}+ 1개 이하 ?\S*)\z)"),
       "simple"}};
  const auto kind =
      std::find_if(kinds.begin(), kinds.end(), [&](const auto& one) { return one.first.found_in(sentence); });
  const Subject* edges = only_name(
      vocabulary, [](const Subject& name) { return name.type.depth() == 2 && name.type.leaf() == Type::int32; });
  const Subject* count =
      only_name(vocabulary, [](const Subject& name) { return ascii_lower(name.term) == "n" && name.is_number(); });
  if (count == nullptr) count = only_name(vocabulary, [](const Subject& name) { return name.type.depth() == 1; });
  // In a directed graph, [a, b] and [b, a] are two edges.
  static const Pattern undirected("양방향|무방향|왕복|트리");
  if (kind != kinds.end() && contains(sentence, "주어지지 않") && kind->second == "simple" &&
      !contains(sentence, "있다면") && !undirected.found_in(vocabulary.story()))
    return {};
  if (kind == kinds.end() || edges == nullptr || count == nullptr) return {};
  return Reading{{fmt::format("{}({}, {})", kind->second, Vocabulary::length(*count).term, edges->term)}};
}

/// "m과 n이 모두 1인 경우는 없습니다", "(a, b) = (x, y)인 입력은 없습니다"
std::optional<Reading> not_both(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern both(R"(\A(\w+)[과와] (\w+)[이가] 모두 (\d+)인 )" + kNever);
  static const Pattern each(R"(\A(\w+) ?= ?(\w+)이면서 (\w+) ?= ?(\w+)인 )" + kNever);
  static const Pattern points(
      R"(\A\(? ?(\w+), ?(\w+) ?\)? ?(?:!= ?\(? ?(\w+), ?(\w+) ?\)?\z|= ?\(? ?(\w+), ?(\w+) ?\)?인 )" + kNever + ")");
  Strings sides;
  if (const Strings found = groups_in(sentence, both); !found.empty()) sides = {found[1], found[3], found[2], found[3]};
  if (const Strings found = groups_in(sentence, each); !found.empty()) sides = {found.begin() + 1, found.end()};
  if (const Strings found = groups_in(sentence, points); !found.empty())
    sides = {found[1], found[3] + found[5], found[2], found[4] + found[6]};
  for (std::string& side : sides) side = vocabulary.number(side);
  if (sides.empty() || has(sides, "")) return {};
  return Reading{{fmt::format("{} != {} or {} != {}", sides[0], sides[1], sides[2], sides[3])}};
}

/// What `count()` is to go through: the characters of a text or a grid, or the texts of an array.
std::string cells_of(const Subject& name, const Vocabulary& vocabulary, bool are_characters) {
  const std::string text = vocabulary.innermost(name).term;
  return !are_characters ? text : text + (name.type.depth() == 0 ? "[i]" : "[j]");
}

/// `"R"과 "G"는 한 번씩 등장합니다`, "s에는 '1'이 하나 이상 포함되어 있습니다"
std::optional<Reading> how_often(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern said(
      fmt::format(R"(\A(?:(\w+)에는? )?({0}(?:(?:,|[과와]) ?{0})*) ?[은는이가] (?:각각 |오직 |반드시 |최소 |적어도 )*)"
                  R"((?:(?:한 번|한 개|하나|1개)(?:씩만?|만)|((?:하나|한 번|한 개|1개) 이상|\w+ 안에)) )"
                  R"((?:등장|나타[나납]|존재|포함)\S*(?: 있\S*)?\z)",
                  kLiteral));
  static const Pattern literal(kLiteral);
  const Strings found = groups_in(sentence, said);
  const Subject* name = only_name(vocabulary, [](const Subject& one) { return one.type.has_text(); });
  if (found.empty() || name == nullptr || name->type.depth() > 1 || (!found[1].empty() && found[1] != name->term))
    return {};
  Reading reading;
  for (auto one = literal.find(found[2]); !one.empty(); one = literal.find(found[2], end_in(found[2], one[0]))) {
    const std::string text = text_of_literal(one[0]);
    if (text.size() > 1 && name->type.depth() == 0) return {};
    reading.rules.push_back(fmt::format("count({} == '{}') {} 1", cells_of(*name, vocabulary, text.size() == 1), text,
                                        found[3].empty() ? "==" : ">="));
  }
  return reading;
}

/// "p를 이루는 '('와 ')'의 개수는 항상 같습니다"
std::optional<Reading> as_many(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern said(fmt::format(
      R"(\A(?:문자열 )?(\w+)[를을에] (?:이루는|있는) ({0}) ?[와과] ({0}) ?의 개수는 (?:항상 )?같\S*\z)", kLiteral));
  const Strings found = groups_in(sentence, said);
  const Subjects named = found.empty() ? Subjects{} : vocabulary.subjects(found[1]);
  if (named.size() != 1 || !named[0].type.is_string()) return {};
  return Reading{{fmt::format("count({0}[i] == '{1}') == count({0}[i] == '{2}')", named[0].term,
                              text_of_literal(found[2]), text_of_literal(found[3]))}};
}

/// "callings는 players의 원소들로만 이루어져 있습니다", "skip에 포함되는 알파벳은 s에 포함되지 않습니다"
std::optional<Reading> among(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern inside(
      R"(\A(\w+)(?:의 (?:각 |모든 )?원소)?[은는] (\w+)의 원소(?:들로만 이루어져 있|(?: 중 하나)?[입이])\S*\z)");
  static const Pattern outside(R"(\A(\w+)에 (?:포함되는|포함된|있는) \p{Hangul}+ (\w+)에 (?:포함되지 않|없)\S*\z)");
  const bool is_inside = inside.found_in(sentence);
  const Strings found = groups_in(sentence, is_inside ? inside : outside);
  if (found.empty() || !vocabulary.knows(found[1]) || !vocabulary.knows(found[2])) return {};
  // The shorter is made first, or the longer might leave it nothing to take.
  return Reading{{is_inside ? found[1] + " in " + found[2] : found[2] + "[i] not in " + found[1]}};
}

/// "0을 제외한 다른 숫자들은 a에 2개 이상 담겨있지 않습니다"
std::optional<Reading> distinct_but_for(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern said(
      R"(\A(\d+)[을를] 제외한 (?:다른 )?(?:숫자|수|원소|값)들?[은는] (\w+)에 (?:2개 이상 \S+ ?(?:있지 )?|중복되지 )않\S*\z)");
  const Strings found = groups_in(sentence, said);
  const Subjects named = found.empty() ? Subjects{} : vocabulary.subjects(found[2]);
  if (named.size() != 1 || named[0].type.depth() != 1 || named[0].type.has_text()) return {};
  return Reading{{fmt::format("{0}[i] == {1} or i == j or {0}[i] != {0}[j]", named[0].term, found[1])}};
}

/// "s의 맨앞에는 부호가 올 수 있습니다", which is then the only place for one.
std::optional<Reading> leading_sign(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern said(R"(\A(\w+)의 맨 ?앞에는 부호(?:\([-+, ]+\))?가 올 수 있\S*\z)");
  const Strings found = groups_in(sentence, said);
  const Subjects named = found.empty() ? Subjects{} : vocabulary.subjects(found[1]);
  if (named.size() != 1 || !named[0].type.is_string()) return {};
  return Reading{{named[0].term + R"( matches [+\-]?[^+\-]+)"}};
}

/// "정답의 길이가 3 이상인 경우만 입력으로 주어집니다"
std::optional<Reading> about_the_result(const std::string& sentence, const Vocabulary& vocabulary) {
  static const Pattern said(
      R"(\A(?:[\w, 와과]+ 매개변수는 )?(?:정답|return ?(?:값|하는 배열))((?:의 길이)?[이가은는] .+?))"
      R"((?:(?:인|[이가] 되는) (?:경우|입력)만|[이가] 되도록)(?: 입력\S*)? 주어\S*\z)");
  // A model whose answer is too large for its type gives no sign of it.
  static const Pattern huge(R"(\^|\d{10})");
  const Strings found = groups_in(sentence, said);
  if (found.empty() || huge.found_in(found[1]) || !vocabulary.result_type()) return {};
  Vocabulary of_result({{"result", *vocabulary.result_type()}}, "");
  const Reading reading = read_korean("result" + found[1], of_result);
  return reading.is_understood && reading.naturals.empty() ? std::optional(reading) : std::nullopt;
}

}  // namespace

std::optional<Reading> read_promise(const std::string& sentence, Vocabulary& vocabulary) {
  for (const auto read : {about_the_graph, not_both, how_often, as_many, among, distinct_but_for, leading_sign}) {
    if (std::optional<Reading> reading = read(sentence, vocabulary)) return reading;
  }
  return about_the_result(sentence, vocabulary);
}

}  // namespace umpire
