#include "importer/clauses.hpp"
#include "importer/wording.hpp"

namespace umpire {
namespace {

/// The rule that a predicate makes of one subject; empty if it makes none.
std::string english_rule(const Subject& subject, const std::string& predicate, Vocabulary& vocabulary) {
  static const Pattern composed(
      R"(\A(?:only )?(?:consists?(?: only)? of|contains? only|only contains?|(?:is|are)(?: an?)?) (.+)\z)");
  static const std::string member = std::string("(?:") + kLiteral + R"(|-?\d+))";
  static const Pattern listed("\\A(?:is|are|will be) (?:either |one of )?(" + member + "(?:(?:,| or|, or) " + member +
                              ")+)\\z");
  static const Pattern separator(",? or |, ");
  static const Pattern distinct(R"(\A(?:is|are) (?:all |pairwise )?(?:unique|distinct)\z)");
  static const Pattern sorted(
      R"(\A(?:is|are) sorted in (?:an? )?(non-decreasing|ascending|(?:strictly )?increasing) order\z)");
  static const Pattern parity(R"(\Ais (even|odd)\z)");
  const Subject value = vocabulary.innermost(subject);
  const std::string array = subject.type.depth() > 0 ? subject.term : subject.term.substr(0, subject.term.rfind('['));
  if (const Strings found = groups_in(predicate, listed); !found.empty()) {
    const std::string allowed = value.type.is_string() ? character_class(found[1]) : "";
    return allowed.empty() ? membership(value, split_at(found[1], separator))
                           : value.term + " matches " + allowed + "*";
  }
  if (const Strings found = groups_in(predicate, composed); !found.empty() && value.type.is_string()) {
    if (const std::string allowed = character_class(found[1]); !allowed.empty())
      return value.term + " matches " + allowed + "*";
  }
  if (const Strings found = groups_in(predicate, sorted); !found.empty() && subject.type.depth() < 2)
    return "sorted(" + array + ")" + (found[1].starts_with("strictly") ? " and distinct(" + array + ")" : "");
  if (const Strings found = groups_in(predicate, parity); !found.empty() && value.is_number())
    return value.term + " % 2 == " + (found[1] == "odd" ? "1" : "0");
  return distinct.found_in(predicate) ? "distinct(" + (subject.term.ends_with("[i]") ? subject.root : array) + ")" : "";
}

}  // namespace

Reading read_english(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern verb(R"(\A(.+?) ((?:only )?(?:is|are|will be|consists?|contains?)\b.*)\z)");
  static const Pattern remark(
      R"(\A(?:Follow[- ]up\b|Could you\b|Can you\b|What if\b|(?:Note: )?This (?:question|problem) is the same as))");
  if (remark.found_in(sentence)) return {};
  static const Pattern total(
      R"(\A(?:It is guaranteed that t|T)he sum of (\w+) (?:over|across) all test cases (?:does not|doesn't) exceed (.+)\z)");
  if (const Strings found = groups_in(sentence, total); !found.empty() && vocabulary.knows(found[1]))
    return {{"sum(" + found[1] + ") <= " + vocabulary.number(found[2])}};
  if (std::optional<Reading> reading = read_tuple(sentence, {}, vocabulary); reading && sentence.ends_with(']'))
    return *reading;
  if (std::optional<Reading> reading = read_formulas(sentence, vocabulary)) return *reading;
  const Strings parts = groups_in(sentence, verb);
  Reading reading;
  for (const Subject& subject : parts.empty() ? Subjects{} : vocabulary.subjects(parts[1]))
    reading.rules.push_back(english_rule(subject, parts[2], vocabulary));
  return reading.rules.empty() || has(reading.rules, "") ? Reading{.is_understood = false} : reading;
}

}  // namespace umpire
