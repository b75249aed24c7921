#include "importer/vocabulary.hpp"

#include <algorithm>

#include "importer/wording.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

enum Attribute : uint8_t { kSide, kBothSizes, kRowLength, kHeight, kCount, kLength, kSum, kItem, kValue, kItself };

/// In the order of Attribute.
const std::vector<Pattern>& attribute_words() {
  static const std::vector<Pattern> words = [] {
    std::vector<Pattern> made;
    for (const char* spelling :
         {"한 ?변의 ?(?:길이|크기)", "(?:행과 열|가로와 세로)의 ?(?:길이|크기)",
          "(?:(?:가로|열|컬럼)의? ?(?:길이|크기|개수)|각 행의 ?(?:길이|크기))",
          "(?:세로|행|로우)의? ?(?:길이|크기|개수|수)", "(?:원소|숫자|단어|문자열|요소)들?의? ?(?:개수|갯수)",
          R"((?:길이|크기|개수|갯수|자릿수|\.length\b(?:\(\))?|\.size\(\)))", "(?:총합|합)", "(?:원소|요소|행|열)",
          "(?:값|숫자|수|정수|자연수|문자열|단어|문자)", "(?:범위|배열|리스트)"}) {
      made.emplace_back(
          std::string("\\A들? ?(?:의|에 (?:담긴|있는|들어 ?있는|담겨 ?있는)|안의|내의)? ?(?:(?:각각의|각|모든) )*?") +
          spelling + "들?");
    }
    return made;
  }();
  return words;
}

/// The first two syllables of each word stand for it, whatever its ending.
Strings stems_of(const std::string& text) {
  static const Pattern syllables(R"(\A\p{Hangul}{2})");
  Strings stems;
  for (const std::string& word : words_of(text)) {
    const Strings found = groups_in(word, syllables);
    if (!found.empty() && !has(stems, found[0]) &&
        !has({"주어", "배열", "담긴", "담은", "매개", "정수", "모든", "개수", "순서", "있는", "들어", "나타", "문자",
              "수는", "수를"},
             found[0]))
      stems.push_back(found[0]);
  }
  return stems;
}

}  // namespace

Vocabulary::Vocabulary(const std::vector<Parameter>& parameters, const std::string& story,
                       std::optional<Type> result_type)
    : story_(story), result_type_(std::move(result_type)) {
  for (const auto& [name, type] : parameters) {
    // To the rules, a list or a tree is the array of its values.
    names_.push_back(
        {name, type.has_nodes() ? array_of(type.with_leaf(Type::int32)) : type, name, "", false, type.has_nodes()});
    define(name, names_.back());
  }
  for (const char letter : {'i', 'j', 'k'}) positions_ += knows({letter}) ? "" : std::string{letter};
  for (const Subject& name : names_) {
    const Pattern mention(R"(([^.\nA-Za-z]*)\b)" + name.term + R"(\b)");
    std::string introduction;
    for (auto found = mention.find(story); !found.empty(); found = mention.find(story, end_in(story, found[0]))) {
      // The last mention is the one that says what is passed.
      if (stems_of(std::string(found[1])).size() > (introduction.empty() ? 0 : 1)) introduction = found[1];
    }
    descriptions_.push_back(stems_of(introduction));
    // Statements slip: N for n, or `num` for the only parameter, n.
    std::string other_case = name.term;
    other_case[0] = static_cast<char>(other_case[0] ^ 0x20);
    if (names_.size() == 1 && name.is_number()) define(other_case, name);
    for (const char* slip : {"num", "str", "array"}) {
      if (name.term.size() >= (names_.size() == 1 ? 1 : 3) && std::string_view(slip).starts_with(name.term))
        define(slip, name);
    }
  }
}

Strings Vocabulary::spellings() const {
  Strings spelt;
  for (const Subject& name : names_) spelt.push_back(name.term);
  return spelt;
}

void Vocabulary::take_names_for_items() {
  for (const Subject& name : names_) {
    if (!name.type.has_text()) words_[name.term] = innermost(name);
  }
}

Subject Vocabulary::item(const Subject& subject) const {
  if (subject.type.depth() == 0) return subject;
  const auto used = static_cast<size_t>(std::count(subject.term.begin(), subject.term.end(), '['));
  Subject part = subject;
  // With no letter left the rule will be refused, and its line be unread.
  part.term += used < positions_.size() ? std::string{'[', positions_[used], ']'} : "[?]";
  part.type = subject.type.item();
  return part;
}

Subject Vocabulary::innermost(Subject subject) const {
  while (subject.type.depth() > 0) subject = item(subject);
  return subject;
}

Subject Vocabulary::length(const Subject& subject) {
  return subject.has_length()
             ? Subject{"len(" + subject.term + ")", {}, subject.root, subject.implies, subject.is_guess}
             : subject;
}

std::optional<Subject> Vocabulary::take_name(std::string& text) const {
  static const Pattern subscript(R"(\A\[ ?(?:(\d+)|([A-Za-z]\w*) ?([-+] ?\d+)?) ?\])");
  static const Pattern identifier(R"(\A[A-Za-z_]\w*)");
  static const Pattern indexed(R"(\A(.+?)_?[ij]\z)");
  std::string word = groups_in(text + " ", identifier).empty() ? "" : groups_in(text, identifier)[0];
  for (const auto& [known, subject] : words_) {
    if (known.size() > word.size() && text.starts_with(known)) word = known;
  }
  std::optional<Subject> found;
  if (const Strings stem = groups_in(word, indexed); knows(word)) {
    found = words_.at(word);
  } else if (!stem.empty() && knows(stem[1]) &&
             (words_.at(stem[1]).type.depth() > 0 || words_.at(stem[1]).term.ends_with(']'))) {
    found = item(words_.at(stem[1]));  // A_i
  } else {
    return {};
  }
  text.erase(0, word.size());
  Strings letters;
  for (Strings index = groups_in(text, subscript); !index.empty(); index = groups_in(text, subscript)) {
    text.erase(0, index[0].size());
    if (has(letters, index[2]) && !index[2].empty()) return {};  // A diagonal.
    letters.push_back(index[2]);
    if (found->type.is_string() && index[1].empty()) continue;  // What holds for each character is said of the text.
    if (found->type.depth() == 0 && (!found->term.ends_with("[i]") || index[2] != "i" || !index[3].empty())) return {};
    if (found->type.depth() == 0) continue;
    const std::string array = found->term;
    found = item(*found);
    if (!index[1].empty()) found->term = array + "[" + index[1] + "]";
    found->term.insert(found->term.size() - 1, index[3]);
  }
  return found;
}

Subjects Vocabulary::after_attribute(const Subject& subject, size_t attribute) const {
  const bool is_grid = item(subject).has_length() && subject.type.depth() > 0;
  switch (attribute) {
    case kSide: {
      Subject side = length(subject);
      side.implies = length(item(subject)).term + " == " + side.term;
      return is_grid ? Subjects{side} : Subjects{};
    }
    case kBothSizes:
      return is_grid ? Subjects{length(subject), length(item(subject))} : Subjects{};
    case kRowLength:
      return {length(is_grid ? item(subject) : subject)};
    case kSum:
      return innermost(subject).is_number() && subject.term != (subject.type.depth() > 0 ? "" : subject.root)
                 ? Subjects{{"sum(" + innermost(subject).term + ")", {Type::int64}, subject.root}}
                 : Subjects{};
    case kItem:
      return {item(subject)};
    case kValue:
      return {innermost(subject)};
    case kItself:
      return {subject};
    default:
      return {length(subject)};
  }
}

Subjects Vocabulary::with_attributes(Subjects subjects, std::string& text) {
  static const Pattern alias(R"(\A@(\w+))");
  static const Pattern each_of_them(R"(\A의 (?:각|모든) \p{Hangul}+\z)");
  while (!text.empty() && !subjects.empty()) {
    if (const Strings named = take_front(text, alias); !named.empty()) {
      if (subjects.size() == 1) define(named[1], subjects[0]);
      continue;
    }
    if (contains(text, "자릿수") && !subjects[0].has_length()) return {};
    size_t attribute = 0;
    while (attribute <= kItself && take_front(text, attribute_words()[attribute]).empty()) ++attribute;
    if (attribute > kItself && take_front(text, each_of_them).empty()) break;
    Subjects parts;
    for (const Subject& subject : subjects) {
      const Subjects more = after_attribute(subject, attribute > kItself ? size_t{kItem} : attribute);
      if (more.empty()) return {};
      parts.insert(parts.end(), more.begin(), more.end());
    }
    subjects = std::move(parts);
  }
  return subjects;
}

Subjects Vocabulary::named(std::string phrase) {
  static const Pattern conjunction(R"(\A ?(?:,(?: and\b)?|와|과|및|그리고|and\b))");
  Subjects all;
  Subjects bare;
  while (true) {
    const std::optional<Subject> name = take_name(phrase);
    if (!name) return {};
    bare.push_back(*name);
    const size_t before = phrase.size();
    std::string rest = phrase;
    with_attributes({*name}, rest);
    if (rest.size() < before || trim(rest).empty()) {
      // In "a, b의 길이" the attribute is of both, but a number has none.
      const auto shared = std::stable_partition(bare.begin(), bare.end() - 1, [&](const Subject& subject) {
        return !subject.has_length() || phrase.starts_with('.');
      });
      const Subjects parts = with_attributes({shared, bare.end()}, phrase);
      if (parts.empty()) return {};
      all.insert(all.end(), bare.begin(), shared);
      all.insert(all.end(), parts.begin(), parts.end());
      bare.clear();
    }
    if (trim(phrase).empty()) return all;
    if (take_front(phrase, conjunction).empty()) return {};
  }
}

Subjects Vocabulary::unnamed(const std::string& phrase, const Subjects& context) {
  static const Pattern lead(R"(\A(?:(?:입력으로 )?주어지는|주어진|입력된|입력되는|이|배열의?)\s)");
  static const Pattern texts(R"(\A(?:각 |모든 )?(?:문자열|단어)들?)");
  static const Pattern two_numbers(R"(\A두 (?:수|정수|자연수)\z)");
  std::string rest = phrase;
  take_front(rest, lead);
  const auto all_that = [&](const std::function<bool(const Subject&)>& fits) {
    Subjects found;
    std::copy_if(names_.begin(), names_.end(), std::back_inserter(found), fits);
    return found;
  };
  Subjects about;
  if (!contains(rest, "개수") && !take_front(rest, texts).empty()) {
    for (const Subject& name : all_that([](const Subject& one) { return one.type.has_text(); }))
      about.push_back(innermost(name));
  } else if (!take_front(rest, two_numbers).empty()) {
    about = names_.size() == 2 ? names_ : Subjects{};
  } else {
    for (const Subject& subject : context) {
      if (about.empty() || about.back().root != subject.root) about.push_back(words_.at(subject.root));
    }
    // "길이는" goes on about the same thing, which may be an item.
    if (!context.empty() && context[0].has_length() && !contains(rest, "원소")) about = context;
    if (about.empty()) about = names_.size() == 1 ? names_ : all_that(&Subject::has_length);
    if (context.empty() && about.size() != 1) return {};
  }
  about = with_attributes(about, rest);
  return rest.empty() ? about : Subjects{};
}

Subjects Vocabulary::described(const std::string& phrase) const {
  static const Pattern foreign(R"([A-Za-z\d«]|제외|아닌|경우|합|차이|최[대소댓솟]|종류$|깊이|^결과|정답|답$|좌표)");
  static const Pattern count(R"((?:개수|갯수|\s수|높이)\z)");
  static const Pattern each(R"(\A(?:각|모든) |별 )");
  if (foreign.found_in(phrase)) return {};
  std::vector<size_t> scores;
  const Strings stems = stems_of(phrase);
  for (const Strings& description : descriptions_) {
    const auto shared =
        std::count_if(stems.begin(), stems.end(), [&](const std::string& stem) { return has(description, stem); });
    // Of two that share as many words, it is the one whose description starts with them.
    const bool leads = !stems.empty() && !description.empty() && description[0] == stems[0];
    scores.push_back(2 * static_cast<size_t>(shared) + (leads ? 1 : 0));
  }
  const auto best = std::max_element(scores.begin(), scores.end());
  if (best == scores.end() || (*best == 0 && names_.size() > 1) || std::count(scores.begin(), scores.end(), *best) > 1)
    return {};
  Subject subject = names_[static_cast<size_t>(best - scores.begin())];
  subject.is_guess = true;
  // Only a triangle's height is its length.
  if (phrase.ends_with("높이") && (subject.type.depth() != 2 || names_.size() > 1 || !phrase.starts_with("삼각형")))
    return {};
  if (each.found_in(phrase)) {
    if (subject.type.depth() != 1) return {};
    subject = item(subject);
    return {phrase.ends_with("길이") ? length(subject) : subject};
  }
  if (phrase.ends_with("길이") && subject.type.has_text()) return {length(innermost(subject))};
  return {count.found_in(phrase) ? length(subject) : subject};
}

/// It goes by the noun's last word that means anything: 시간 in "시험 시간", and 선수 in "선수의 수".
bool Vocabulary::bears_out_supposition() const {
  static const Pattern measure(R"((?:의? (?:개수|수|값|단위)|들)?(?: [A-Z])?\z)");
  static const Pattern head(R"(\p{Hangul}{1,2}\z)");
  const Strings found = groups_in(measure.replace(supposed_noun_, ""), head);
  const Pattern name(R"(\b)" + supposed_.at(0).root + R"(\b)");
  const Strings paragraphs = lines_of(story_);
  return !found.empty() && std::any_of(paragraphs.begin(), paragraphs.end(), [&](const std::string& paragraph) {
    return name.found_in(paragraph) && contains(paragraph, found[0]);
  });
}

Subjects Vocabulary::subjects(const std::string& phrase, const Subjects& context) {
  // Words that only introduce the name, as in "노드의 개수 n".
  static const Pattern introduction(R"(\A(?:[12]차원|[\p{Hangul} ,])*[\p{Hangul},] )");
  static const Pattern narrowing(R"(제외|아닌|경우|[면중] |번째|남아|의 \z|[한된는은] \z)");
  static const Pattern english(
      R"(\A(?i:(?:all|each)(?: of)? )?(?i:the )?(?:(\w+) (?:of|in) )?(?:the )?(?:array |string )?)");
  std::string text(trim(phrase));
  // A column by its own name, as in "attacks의 공격 시간". That name goes before the usual meaning of its words.
  static const Pattern column(R"(\A(\w+)(?: 배열)?(?:의|에서) (.+)\z)");
  if (const Strings parts = groups_in(text, column); !parts.empty()) {
    Subjects found = named(parts[2]);
    const auto is_its_own = [&](const Subject& one) { return one.root == parts[1] && one.term != parts[1]; };
    if (!found.empty() && std::all_of(found.begin(), found.end(), is_its_own)) return found;
  }
  if (Subjects found = named(text); !found.empty()) return found;
  if (Subjects found = unnamed(text, context); !found.empty()) return found;
  if (const Strings lead = take_front(text, introduction); !lead.empty()) {
    const bool is_given =
        lead[0].ends_with("주어지는 ") || lead[0].ends_with("주어진 ") || lead[0].ends_with("입력된 ");
    if (Subjects found = named(text); !found.empty())
      return is_given || !narrowing.found_in(lead[0]) ? found : Subjects{};
  } else if (const Strings part = take_front(text, english); !part.empty() && !part[0].empty()) {
    const bool is_item = has({"", "integers", "elements", "values", "numbers", "strings", "words"}, part[1]);
    return is_item               ? named(text + (part[1].empty() ? "" : "의 원소"))
           : part[1] == "length" ? named(text + "의 길이")
                                 : Subjects{};
  }
  static const Pattern noun(R"(\A[\p{Hangul} ,]+(?: [A-Z])?\z)");
  static const Pattern derived(R"(제외|아닌|경우|합|차이|최[대소댓솟]|깊이|^결과|^정답|^답|[면며고] \S+ \S+ \S+ )");
  if (supposed_.empty()) return described(std::string(trim(phrase)));
  if (!noun.found_in(trim(phrase)) || derived.found_in(phrase)) return {};
  if (supposed_noun_.empty()) supposed_noun_ = trim(phrase);
  return supposed_;
}

std::string Vocabulary::number(const std::string& phrase) {
  static const Pattern sign(R"(\A(?:[-+*/^(),]|(?:min|max|abs) ?\(|\d+(?:\.\d+)?(?:e\d+)?\b))");
  static const Pattern operand(R"(\A(?:\[[^\]]*\]|\.\w+\(\)|[^-+*/^(),\[])+)");
  static const Pattern absolute(R"(\|([^|]+)\|)");
  static const Pattern juxtaposed(R"((\d)([A-Za-z])\b)");
  std::string rest(trim(juxtaposed.replace(absolute.replace(phrase, R"(abs(\1))"), R"(\1*\2)")));
  std::string term;
  if (split_outside_brackets(rest, ',').size() > 1) return "";
  for (bool follows_value = false; !rest.empty();) {
    Strings token = take_front(rest, sign);
    const bool is_value = token.empty() || std::isdigit(static_cast<unsigned char>(token[0][0])) != 0;
    if (token.empty()) {
      token = take_front(rest, operand);
      Subjects supposed = std::exchange(supposed_, {});
      const Subjects found = token.empty() ? Subjects{} : subjects(token[0]);
      supposed_ = std::move(supposed);
      if (found.size() != 1 || !found[0].is_number()) return "";
      token[0] = found[0].term;
    }
    if (is_value && follows_value) return "";
    const bool is_spaced = follows_value && has({"+", "-", "*", "/"}, token[0]);
    term += is_spaced ? " " + token[0] + " " : token[0] == "," ? ", " : token[0];
    follows_value = is_value || token[0] == ")";
  }
  return term;
}

}  // namespace umpire
