#include <algorithm>

#include "importer/clauses.hpp"
#include "importer/korean_predicate.hpp"
#include "importer/korean_promises.hpp"
#include "importer/korean_remarks.hpp"
#include "importer/wording.hpp"

namespace umpire {
namespace {

/// Reads the clauses of one sentence. A clause with no subject is about that of the one before.
class KoreanSentence {
 public:
  explicit KoreanSentence(Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  /// Whether the last clause named a part of the input, and was not understood.
  bool has_subject() const { return has_subject_; }

  std::optional<Reading> read_clause(std::string clause) {
    static const Pattern padding(R"(\A(?:(?:단|또한|그리고|항상|이때|여기서)[, ] ?)+| ?(?:입니다|이다|임)\z)");
    static const Pattern short_copula(R"((이하|이상|수)다\z)");
    static const Pattern relation("[<>=]");
    clause = short_copula.replace(padding.replace(clause, ""), R"(\1)");
    static const Pattern described_first(
        R"(\A(?:입력으로 )?(.+(?:이루어진|이뤄진|이하의|이하인) \p{Hangul}+) (\w+) ?[이가] (?:주어진다|주어집니다)\z)");
    clause = described_first.replace(clause, R"(\2는 \1)");
    if (std::optional<Reading> reading = read_promise(clause, vocabulary_)) return reading;
    if (std::optional<Reading> reading = relation.found_in(clause) ? formulas(clause) : std::nullopt) return reading;
    if (std::optional<Reading> reading = read_tuple(clause, context_, vocabulary_)) return reading;
    if (std::optional<Reading> reading = subject_and_predicate(clause)) return reading;
    if (!context_.empty()) {
      if (std::optional<Reading> reading = read_predicate(context_, clause, vocabulary_)) return reading;
    }
    if (std::optional<Reading> reading = about_the_only_array(clause)) return reading;
    return only_describes(clause, has_subject_) ? std::optional(Reading{}) : std::nullopt;
  }

 private:
  std::optional<Reading> formulas(const std::string& clause) {
    static const Pattern frame(R"(\A[^<>=]*:|\A범위는 | ?[을를] 만족\S*\z)");
    static const Pattern all_differ(R"(\A.*\bi != j ?이면 (\w+)\[i\] != (\w+)\[j\]\z)");
    static const Pattern trailing_clause(R"(\A(.*[<>=][^,]*), ?([^<>=]*[은는] [^<>=]*)\z)");
    static const Pattern after_tuple(R"(\A(.*\] ?의? ?형[태식]으?로),? (.*[<>].*)\z)");

    if (const Strings found = groups_in(clause, all_differ); !found.empty() && found[1] == found[2])
      return Reading{{"distinct(" + found[1] + ")"}};
    for (const Pattern* pair : {&trailing_clause, &after_tuple}) {
      const Strings found = groups_in(clause, *pair);
      if (found.empty()) continue;
      std::optional<Reading> first = read_clause(found[1]);
      const std::optional<Reading> second = read_clause(found[2]);
      if (first && second) first->add(*second);
      return second ? first : std::nullopt;
    }
    static const Pattern condition(R"((?:경우|[면때]|테스트|[sS]ubtask|태스크)[^<>=]*:)");
    if (condition.found_in(clause)) return {};
    return read_formulas(frame.replace(clause, ""), vocabulary_);
  }

  std::optional<Reading> subject_and_predicate(const std::string& clause) {
    static const Pattern particle(R"((?:에는|에서는?|에|은|는|이|가| 모두) | ?: ?)");
    has_subject_ = false;
    Subjects first;
    for (auto found = particle.find(clause); !found.empty(); found = particle.find(clause, end_in(clause, found[0]))) {
      const size_t end = end_in(clause, found[0]);
      const std::string phrase = clause.substr(0, end - found[0].size());
      const Subjects subjects = phrase == "이" ? context_ : vocabulary_.subjects(phrase, context_);
      if (subjects.empty()) continue;
      if (first.empty() && !subjects[0].is_guess) first = subjects;
      if (std::optional<Reading> reading = read_predicate(subjects, clause.substr(end), vocabulary_)) {
        context_ = subjects;
        return reading;
      }
    }
    has_subject_ = !first.empty();
    if (has_subject_) context_ = first;
    return {};
  }

  /// "중복된 원소는 없습니다"
  std::optional<Reading> about_the_only_array(const std::string& clause) {
    const Subjects array =
        clause.starts_with("중복") || clause.starts_with("같은") ? vocabulary_.subjects("원소") : Subjects{};
    return array.empty() || array[0].type.depth() > 0 ? std::nullopt : read_predicate(array, clause, vocabulary_);
  }

  Vocabulary& vocabulary_;
  Subjects context_;
  bool has_subject_ = false;
};

}  // namespace

Reading read_korean(const std::string& sentence, Vocabulary& vocabulary) {
  static const Pattern conjunction(
      R"((?:이며|이고|(있|없|않|같)(?:으며|고)|(\p{Hangul})며|(배열|문자열)로,)(?:,| ) ?)");
  static const Pattern conditional(R"(면[ ,]|경우|때[ ,는]|거나 )");
  static const Pattern restated(R"(\A즉,? ?)");
  if (std::optional<Reading> promise = read_promise(restated.replace(sentence, ""), vocabulary)) return *promise;
  KoreanSentence reader(vocabulary);
  Reading reading;
  const Strings clauses = split(conjunction.replace(restated.replace(sentence, ""), "\\1\\2\\3\x03"), '\x03');
  // How a sentence ends says nothing of an earlier clause that is about the input.
  bool starts_with_input = false;
  for (const std::string& clause : clauses) {
    const std::optional<Reading> part = reader.read_clause(std::string(trim(clause)));
    const bool is_last = &clause == &clauses.back();
    if (part || !is_last || !starts_with_input || conditional.found_in(sentence.substr(0, sentence.rfind(clause))) ||
        !limits_no_input(clause))
      reading.add(part.value_or(Reading{.is_understood = false}));
    starts_with_input = starts_with_input || (!is_last && (reader.has_subject() || !reading.rules.empty()));
  }
  if (reading.is_understood) return reading;
  if (!starts_with_input && limits_no_input(sentence)) return {};
  if (reading.rules.empty() && (only_introduces(sentence) || tells_of_moves(sentence))) return {};
  // A clause that was read may hold only under a condition that was not.
  return conditional.found_in(sentence) ? Reading{.is_understood = false} : reading;
}

}  // namespace umpire
