#include "importer/korean_predicate.hpp"

#include <algorithm>

#include "importer/wording.hpp"

namespace umpire {
namespace {

/// Takes a few words at a time off the front.
class Predicate {
 public:
  Predicate(Subjects subjects, std::string text, Vocabulary& vocabulary)
      : subjects_(std::move(subjects)),
        rest_(std::move(text)),
        vocabulary_(vocabulary),
        is_of_numbers_(contains(rest_, "자연수") || contains(rest_, "정수")) {}

  std::optional<Reading> read() {
    while (!rest_.empty()) {
      const bool went_on = clock() || characters() || members() || sameness() || order() || grid() || length_word() ||
                           bound() || divisibility() || kind() || filler() || exact();
      if (!went_on || has_failed_) return {};
    }
    end_range();
    for (const Subject& subject : subjects_) {
      if (!subject.implies.empty()) reading_.rules.push_back(subject.implies);
    }
    return has_failed_ ? std::nullopt : std::optional(reading_);
  }

 private:
  Strings take(const Pattern& pattern) { return take_front(rest_, pattern); }

  /// The numbers that a bound is about.
  Subjects measured(const std::string& unit) {
    const bool counts = has({"개", "명", "편", "대", "권", "장", "종류", "문제", "글자", "자", "자리"}, unit);
    has_counted_ = has_counted_ || counts;
    Subjects numbers;
    for (const Subject& subject : subjects_) {
      has_digit_count_ = has_digit_count_ || unit == "자리";
      const bool counts_characters = unit == "글자" || unit == "자" || unit == "자리";
      if (is_of_length_ || counts) {
        has_failed_ =
            has_failed_ || (counts_characters && !subject.type.has_text() && !subject.term.starts_with("len("));
        // "원소는 3개 이하" counts the items, and does not bound them.
        has_failed_ =
            has_failed_ || (counts && !subject.is_guess && subject.is_number() && subject.term.ends_with("[i]"));
        numbers.push_back(Vocabulary::length(counts_characters ? vocabulary_.innermost(subject) : subject));
      } else {
        // Without a unit, it could be the count as well as the items.
        has_failed_ = has_failed_ || (subject.is_guess && subject.type.depth() > 0 &&
                                      ((unit.empty() && !is_of_numbers_) || subject.type.depth() > 1));
        numbers.push_back(vocabulary_.innermost(subject));
      }
      has_failed_ = has_failed_ || !numbers.back().is_number();
      if (subject.is_guess) reading_.guessed.push_back(numbers.back().term);
    }
    return numbers;
  }

  void end_range() {
    for (const Subject& number : ranged_) reading_.rules.push_back(lower_ + number.term + upper_);
    ranged_.clear();
    lower_ = upper_ = "";
  }

  bool length_word() {
    static const Pattern word(R"(\A(?:길이|크기)[가는은]?)");
    return !take(word).empty() && (is_of_length_ = true);
  }

  bool bound() {
    static const Pattern form(
        R"(\A(.+?) ?(개|명|편|대|권|장|종류|문제|글자|자리|자|분|초|원|회|번|점|kg|cm|m)? ?(이상|이하|이내|초과|미만))");
    const Strings found = groups_in(rest_, form);
    const std::string limit = found.empty() ? "" : vocabulary_.number(found[1]);
    if (limit.empty()) return false;
    take(form);
    const bool is_lower = found[3] == "이상" || found[3] == "초과";
    if (!(is_lower ? lower_ : upper_).empty()) end_range();
    if (ranged_.empty() || !found[2].empty()) ranged_ = measured(found[2]);
    const std::string sign = found[3] == "초과" || found[3] == "미만" ? " < " : " <= ";
    (is_lower ? lower_ : upper_) = is_lower ? limit + sign : sign + limit;
    return true;
  }

  bool exact() {
    static const Pattern form(R"(\A(.+?) ?(개|명|글자|자리)?(?:인 |\z|[와과] (?:같|동일)\S*\z| ?(?:으로|로)\z))");
    static const Pattern unequal(R"(\A(.+?)[이가] 아[닙니]\S*\z)");
    const bool is_denied = unequal.found_in(rest_);
    const Strings found = groups_in(rest_, is_denied ? unequal : form);
    const Subjects named = found.empty() ? Subjects{} : vocabulary_.subjects(found[1]);
    const std::string value =
        found.empty() || (!named.empty() && named[0].is_guess) ? "" : vocabulary_.number(found[1]);
    if (value.empty()) return false;
    take(is_denied ? unequal : form);
    for (const Subject& number : measured(is_denied ? "" : found[2])) {
      if (number.term != value) reading_.rules.push_back(number.term + (is_denied ? " != " : " == ") + value);
    }
    is_of_length_ = false;
    return true;
  }

  bool divisibility() {
    static const Pattern form(R"(\A(?:(홀수|짝수)|(.+?)(?:의 (배수|약수)개?|원 단위)))");
    const Strings found = groups_in(rest_, form);
    const std::string other = found.empty() ? "" : found[1].empty() ? vocabulary_.number(found[2]) : "2";
    if (other.empty()) return false;
    take(form);
    const std::string operand = contains(other, " ") ? "(" + other + ")" : other;
    for (const Subject& number : measured("")) {
      reading_.rules.push_back(found[3] == "약수"
                                   ? operand + " % " + number.term + " == 0"
                                   : number.term + " % " + operand + (found[1] == "홀수" ? " == 1" : " == 0"));
    }
    return true;
  }

  bool kind() {
    static const Pattern natural(R"(\A(?:자연수|양의 정수|양수))");
    static const Pattern whole(R"(\A음이 아닌 정수)");
    static const Pattern other(
        R"(\A(?:[123] ?차원|(정수형?|실수|값|수)|(문자열|스트링|string형?)|배열|리스트|(숫자)))");
    const bool is_natural = !take(natural).empty();
    if (is_natural || !take(whole).empty()) {
      for (const Subject& number : measured("")) {
        is_natural ? reading_.naturals.push_back(number.term) : reading_.rules.push_back("0 <= " + number.term);
      }
      return true;
    }
    static const Pattern any_int(R"(\Aint 범위의)");
    for (const Subject& number : take(any_int).empty() ? Subjects{} : measured(""))
      reading_.rules.push_back("-2^31 <= " + number.term + " < 2^31");
    const Strings found = take(other);
    if (found.empty()) return false;
    for (const Subject& subject : subjects_) {
      const bool is_text = subject.type.has_text();
      has_failed_ =
          has_failed_ || (is_text && !found[1].empty()) || (found[1] == "정수" && subject.type.leaf() == Type::real);
      if (is_text && !found[3].empty())
        reading_.rules.push_back(vocabulary_.innermost(subject).term + " matches " +
                                 (has_digit_count_ ? "[1-9][0-9]*" : "[0-9]*"));
    }
    return true;
  }

  bool filler() {
    static const Pattern word(
        R"(\A(?:,|양방향|각각|모두|항상|전부|반드시|임의의|총 |인 |의 |인$|의$|[을를이가] (?:담은|담긴|가[지집진]\S*|갖\S*|담겨 ?있\S*|들어 ?있\S*|있\S*$)|)"
        R"(으?로만? ?(?:이루어진|구성된|주어\S*|(?:이루어|구성|되어|나타)\S*(?: 있\S*)?)|으?로$))");
    static const Pattern possession(R"(\A(?:가집니다|(?:원소|단어|문자열|숫자|정수)[이가] 있(?:습니다|다)?)\z)");
    // "100개 이하의 문서가 있습니다"
    static const Pattern counted_things(R"(\A\p{Hangul}{1,4}[이가] 있(?:습니다|다)\z)");
    if (has_counted_ && !take(counted_things).empty()) return true;
    return !take(word).empty() || !take(possession).empty();
  }

  /// `"HH:MM" 형식`
  bool clock() {
    static const Pattern form(std::string(R"(\A(?:24시간 )?(\w\w(?::\w\w)+|)") + kLiteral + R"() ?의? ?형[식태])");
    static const Pattern time(R"(\A(?:hh:mm|mm:ss|hh:mm:ss)\z)");
    const Strings found = groups_in(rest_, form);
    const std::string letters =
        found.empty() ? "" : ascii_lower(found[1].starts_with("«") ? text_of_literal(found[1]) : found[1]);
    if (!time.found_in(letters) || !subjects_[0].type.has_text()) return false;
    take(form);
    for (const Subject& subject : subjects_)
      reading_.rules.push_back(vocabulary_.innermost(subject).term + " matches {" + letters + "}");
    return true;
  }

  bool characters() {
    static const Pattern composed(
        R"(\A(.+?)(?:만으로|으?로만?) ?(?:이루어진|이뤄진|구성된|되어 ?있\S*|(?:이루어|구성)\S*(?: 있\S*)?))");
    static const Pattern named(R"(\A(.+?)(?:만 (?:주어|존재)\S*)?\z)");
    static const Pattern no_other(R"(\A(.+?) ?(?:이외|외)[에의] 문자는 (?:주어지지 않|없)\S*\z)");
    if (!subjects_[0].type.has_text()) return false;
    for (const Pattern* form : {&composed, &no_other, &named}) {
      const Strings found = groups_in(rest_, *form);
      const std::string allowed = found.empty() ? "" : character_class(found[1]);
      // "'A' 또는 'B'입니다" is one of the two, and no longer text of them.
      if (allowed.empty() || (form == &named && !contains(allowed, "-z") && !contains(allowed, "-Z"))) continue;
      take(*form);
      for (const Subject& subject : subjects_)
        reading_.rules.push_back(vocabulary_.innermost(subject).term + " matches " + allowed + "*");
      return true;
    }
    static const Pattern no_leading_zero(
        "\\A((?:정수 )?(?:0|«\uE030»)(?:을 제외하고는?|이 아니라면) )?(?:숫자 )?(?:0|«\uE030»)으로 시작하지 않\\S*");
    const Strings found = take(no_leading_zero);
    for (const Subject& subject : found.empty() ? Subjects{} : subjects_)
      reading_.rules.push_back(vocabulary_.innermost(subject).term + " matches " + (found[1].empty() ? "" : "0|") +
                               "[^0].*");
    return !found.empty();
  }

  bool members() {
    static const std::string member = std::string("(?:") + kLiteral + R"(|-?\d+|[A-Za-z]+))";
    static const std::string between = "(?: ?(?:,|또는|혹은|이나|와|과) ?)+";
    static const Pattern list(
        "\\A(" + member + "(?:" + between + member +
        ")+) ?(?:(?:둘 |셋 )?중 ?(?:하나|한 가지)|\\z|의 값만?|만 주어\\S*|(으?로)|\\S+ 개의 문자열)");
    static const Pattern separator(between);
    // "지뢰가 있는 지역 1과 지뢰가 없는 지역 0만 존재합니다"
    static const Pattern with_meanings(R"(\A\p{Hangul}[\p{Hangul} ]* (\d+)[과와] [\p{Hangul} ]+ (\d+)만 존재\S*\z)");
    rest_ = with_meanings.replace(rest_, R"(\1, \2)");
    const Strings found = groups_in(rest_, list);
    if (found.empty()) return false;
    const Strings listed = split_at(found[1], separator);
    if (std::any_of(listed.begin(), listed.end(), [&](const std::string& one) { return vocabulary_.knows(one); }))
      return false;
    take(list);
    rest_.insert(0, found[2]);
    for (const Subject& subject : subjects_) {
      const Subject value = is_of_length_ ? Vocabulary::length(subject) : vocabulary_.innermost(subject);
      const std::string allowed = value.type.is_string() ? character_class(found[1]) : "";
      // A grid's cell is a character of its row.
      reading_.rules.push_back(!allowed.empty() && value.term != value.root ? value.term + " matches " + allowed + "*"
                                                                            : membership(value, listed));
      has_failed_ = has_failed_ || reading_.rules.back().empty();
    }
    return true;
  }

  /// The array whose items these are, or itself.
  std::string array_of(const Subject& subject) {
    const bool is_item = subject.term.ends_with(']') && subject.type.depth() == 0;
    return is_item && !std::isdigit(static_cast<unsigned char>(subject.term[subject.term.size() - 2]))
               ? subject.term.substr(0, subject.term.rfind('['))
               : subject.term;
  }

  bool sameness() {
    static const Pattern repeats(
        R"(\A(?:중복(?:되지|하지|해서?(?: \S+)+?) ?않\S*|(?:중복된|중복되는) \p{Hangul}+(?: \S+){0,2}? ?(?:없|않)\S*|)"
        R"(같은 \p{Hangul}+ (?:중복\S*|2개 이상|두 번 이상)(?: \S+){0,2}? ?(?:없|않)\S*|중복이 없\S*)\z)");
    static const Pattern differs(
        R"(\A(?:(?:각기 |서로 |모두 )+다(?:[르릅]\S*|른 (?:값|수|자연수|정수))|같지 않\S*)\z)");
    static const Pattern same(R"(\A(?:서로 )?(?:같|동일)\S*\z)");
    const bool are_values = std::all_of(subjects_.begin(), subjects_.end(), [&](const Subject& one) {
      return one.type.depth() == 0 && array_of(one) == one.term;
    });
    if (are_values && subjects_.size() == 2 && !take(differs).empty()) {
      reading_.rules.push_back(subjects_[0].term + " != " + subjects_[1].term);
    } else if (are_values && subjects_.size() > 2 && !take(differs).empty()) {
      Strings terms;
      for (const Subject& subject : subjects_) terms.push_back(subject.term);
      reading_.rules.push_back("distinct(" + join(terms, ", ") + ")");
    } else if (!take(repeats).empty() || !take(differs).empty()) {
      for (const Subject& subject : subjects_) {
        const bool is_length = subject.term.starts_with("len(");
        has_failed_ = has_failed_ || (is_length && !subject.is_guess);
        reading_.rules.push_back("distinct(" + (is_length ? subject.root : array_of(subject)) + ")");
      }
    } else if (are_values && subjects_[0].is_number() && !take(same).empty()) {
      const std::string& term = subjects_[0].term;
      has_failed_ = subjects_.size() == 1 && !contains(term, "[");
      for (size_t i = 1; i < subjects_.size(); ++i) reading_.rules.push_back(term + " == " + subjects_[i].term);
      if (subjects_.size() == 1 || contains(term, "["))
        reading_.rules.push_back(term + " == " + Pattern(R"(\[[ijk]\])").replace(term, "[0]"));
    } else {
      return false;
    }
    return true;
  }

  bool order() {
    static const Pattern form(
        R"(\A(?:(.+?)[을를] 기준으로 )?(?:비내림차순|오름차순)(?:으로)? 정렬(?:된 상태|된|되어\S*(?: 있\S*| 주어\S*)?))");
    static const Pattern each_once(R"(\A1 ?이상 (\w+)의 길이 이하의 모든 정수가 한 ?번씩 등장\S*\z)");
    if (const Strings whole = groups_in(rest_, each_once); !whole.empty() && whole[1] == subjects_[0].term) {
      append(reading_.rules, {"1 <= " + whole[1] + "[i] <= len(" + whole[1] + ")", "permutation(" + whole[1] + ")"});
      return !take(each_once).empty();
    }
    const Strings found = take(form);
    if (found.empty()) return false;
    for (const Subject& subject : found[1].empty() ? subjects_ : vocabulary_.subjects(found[1])) {
      has_failed_ = has_failed_ || subject.is_guess || subject.type.depth() > 1;
      reading_.rules.push_back("sorted(" + array_of(subject) + ")");
    }
    has_failed_ = has_failed_ || reading_.rules.empty();
    return true;
  }

  bool grid() {
    static const Pattern sides(R"(\A(\w+) ?[xX*] ?(\w+) ?(?:크기의?|형태의)?)");
    static const Pattern shape(R"(\A(?:(정사각|행과 열의 크기가 (?:동일|같)\S*)|직사각)형? ?(?:격자 )?(?:모양|형태)?)");
    const Subject& table = subjects_[0];
    if (subjects_.size() != 1 || table.type.depth() == 0 || !vocabulary_.item(table).has_length()) return false;
    const Subjects sizes = {Vocabulary::length(table), Vocabulary::length(vocabulary_.item(table))};
    if (const Strings found = take(shape); !found.empty()) {
      reading_.rules.push_back(sizes[1].term +
                               " == " + (found[1].empty() ? "len(" + table.term + "[0])" : sizes[0].term));
      return true;
    }
    const Strings found = take(sides);
    for (size_t i = 0; i < 2 && !found.empty(); ++i) {
      if (!parse_number(found[i + 1])) vocabulary_.define(found[i + 1], sizes[i]);
      const std::string size = vocabulary_.number(found[i + 1]);
      if (size != sizes[i].term) reading_.rules.push_back(sizes[i].term + " == " + size);
      if (i == 1 && size == sizes[i].term) reading_.rules.push_back(size + " == len(" + table.term + "[0])");
    }
    return !found.empty();
  }

  Subjects subjects_;
  std::string rest_;
  Vocabulary& vocabulary_;
  bool is_of_numbers_;
  Reading reading_;
  Subjects ranged_;
  std::string lower_;
  std::string upper_;
  bool is_of_length_ = false;
  /// A number of so many digits has no leading zero.
  bool has_digit_count_ = false;
  bool has_counted_ = false;
  bool has_failed_ = false;
};

}  // namespace

std::optional<Reading> read_predicate(const Subjects& subjects, const std::string& text, Vocabulary& vocabulary) {
  return Predicate(subjects, text, vocabulary).read();
}

}  // namespace umpire
