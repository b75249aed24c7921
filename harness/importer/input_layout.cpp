#include "importer/input_layout.hpp"

#include <algorithm>

#include "importer/wording.hpp"

namespace umpire {

bool LayoutReader::is_count(const std::string& term) const {
  const std::string name = term.substr(0, term.find_first_of(" -"));
  return parse_number(name) || std::any_of(names_.begin(), names_.end(), [&](const Parameter& known) {
           return known.name == name && known.type.depth() == 0;
         });
}

/// Empty if the name is taken.
std::string LayoutReader::declare(std::string name, const std::string& words, size_t depth) {
  static const Pattern text(R"((?:문자열|단어) ?\w*\z)");
  static const Pattern other_kind(R"(실수|문자 |이름|명령|연산|\A(?:두|세|네) )");
  const auto is_taken = [&](const std::string& wanted) {
    return std::any_of(names_.begin(), names_.end(), [&](const Parameter& known) { return known.name == wanted; });
  };
  // "각 사람의 시간 P_i" is a whole line of them.
  static const Pattern one_of_many(R"((?:^| )각 |_?[A-Za-z]_?i\z|들\S* )");
  if (depth == 0 && one_of_many.found_in(words)) return "";
  if (name.empty() && other_kind.found_in(words)) return "";
  for (const char* spare : {"a", "b", "c"}) name = name.empty() && !is_taken(spare) ? spare : name;
  if (name.empty() || is_taken(name) || contains(words, "실수")) return "";
  names_.push_back({name, array_of({text.found_in(words) ? Type::string : Type::int64}, depth)});
  story_ += Pattern(R"([A-Za-z]\w*)").replace(words, "") + " " + name + ".\n";
  return name;
}

bool LayoutReader::add_line(const std::string& count, const std::string& content) {
  static const Pattern sequence(
      R"(\A([^A-Za-z]*(?:\w+ ?개의[^A-Za-z]*)?)([A-Za-z])_?1, ?(?:\w+, ?)*… ?,? ?[A-Za-z]_?(\w+)\z)");
  static const Pattern counted(R"(\A([^A-Za-z\d]*)(\w+) ?[개명]의 ([^A-Za-z\d,]*?)(?:([A-Za-z])_?i?)?\z)");
  static const Pattern counted_last(R"(\A([^A-Za-z\d,]*) (\w+) ?개\z)");
  static const Pattern separator(R"(,? ?그리고 |, ?|[와과] )");
  static const Pattern named(R"(\A([^A-Za-z\d]*)([A-Za-z]\w?|[A-Za-z]_\w)\z)");
  static const Pattern plain_number(R"(\A[^A-Za-z\d,]*(?:정수|자연수|\s수|\A수|단어|문자열)\z)");
  static const Pattern index(R"(_?i\z)");
  const size_t depth = count.empty() ? 0 : 1;
  const std::string head = count.empty() ? "" : count + ": ";
  static const Pattern row(R"(\A길이가? (\w+)(?:인|의) 문자열\z)");
  if (const Strings found = groups_in(content, row); !found.empty()) {
    const std::string name = is_count(found[1]) ? declare("", "문자열", depth) : "";
    lines_.push_back(head + name);
    rules_.push_back("len(" + name + (depth > 0 ? "[i]" : "") + ") == " + found[1]);
    return !name.empty();
  }
  Strings list;  // Its words, name and length.
  if (const Strings found = groups_in(content, sequence); !found.empty()) list = {found[1], found[2], found[3]};
  if (const Strings found = groups_in(content, counted); !found.empty()) list = {found[3], found[4], found[2]};
  if (const Strings found = groups_in(content, counted_last); !found.empty()) list = {found[1], "", found[2]};
  if (!list.empty() && list[2] != count) {
    const std::string name = is_count(list[2]) ? declare(list[1], std::string(trim(list[0])), depth + 1) : "";
    lines_.push_back(head + name + "[" + list[2] + "]");
    return !name.empty();
  }
  Strings items;
  for (const std::string& part : plain_number.found_in(content) ? Strings{content} : split_at(content, separator)) {
    const Strings found = groups_in(part, named);
    if (found.empty() && (!plain_number.found_in(content) || contains(content, "개의") || contains(content, "과 ") ||
                          contains(content, "와 ")))
      return false;
    const std::string name = found.empty()                      ? ""
                             : depth > 0 && found[2].size() > 1 ? index.replace(found[2], "")
                                                                : found[2];
    items.push_back(declare(name, part, depth));
  }
  lines_.push_back(head + join(items, " "));
  return !items.empty() && !has(items, "");
}

void LayoutReader::guess(const Strings& constraints, const std::string& input) {
  static const Pattern name(R"(\b[A-Za-z]\w*)");
  Strings named;
  for (const std::string& line : constraints) {
    for (auto found = name.find(line); !found.empty(); found = name.find(line, end_in(line, found[0]))) {
      const std::string word(found[0]);
      if (!has(named, word)) named.push_back(declare(word, contains(line, "길이") ? "문자열" : "", 0));
    }
  }
  const size_t height = lines_of(input).size();
  if (named.empty() || words_of(input).size() != named.size() || (height != 1 && height != named.size())) return;
  lines_ = height == 1 ? Strings{join(named, " ")} : named;
}

Strings LayoutReader::lines() const {
  if (tests_.empty()) return lines_;
  // On one line, a count repeats all that follows it.
  const auto repeats = [](const std::string& line) { return contains(line, ":"); };
  if (lines_.size() < 2 || std::any_of(lines_.begin(), lines_.end() - 1, repeats)) return {};
  return {tests_, tests_ + ": " + join({lines_.begin() + 1, lines_.end()}, "; ")};
}

bool LayoutReader::begin_tests(const std::string& name) {
  is_spoilt_ = is_spoilt_ || !lines_.empty();
  lines_.push_back(tests_ = declare(name.empty() ? "T" : name, "테스트 케이스의 개수", 0));
  return true;
}

bool LayoutReader::read(const std::string& sentence) {
  return has_hangul(sentence) ? read_korean(sentence) : read_english(sentence);
}

bool LayoutReader::read_english(const std::string& sentence) {
  static const Pattern about_lines(R"(\blines?\b|test ?cases?)");
  static const Pattern only_announces(
      R"(\A(?:The )?[Dd]escriptions? of the test cases follows?\z|\AEach test (?:contains|consists of) multiple test cases\z)");
  static const Pattern tests(
      R"(\AThe first line (?:of (?:the )?input )?contains (?:(?:an?|one) (?:single )?integer (\w) ?[,—:-]+ ?the number of test cases|the number of test cases,? (\w))\z)");
  static const Pattern form(
      R"(\A(?:The (?:first|second|third|next|last|only) line(?: of (?:the )?input|( of each test case))?|)"
      R"((?:Each of the|The) (?:next|following) (\w+(?: ?- ?1)?) lines(?: each)?) contains? )"
      R"((an?|one|two|three|four|\w) (?:single |space-separated )?(integers?|string) ([\w, …]+?)(?: ?[—:] .*|, the .*)?\z)");
  if (only_announces.found_in(sentence)) return true;
  if (const Strings found = groups_in(sentence, tests); !found.empty()) return begin_tests(found[1] + found[2]);
  const Strings found = groups_in(sentence, form);
  if (found.empty() && (!about_lines.found_in(sentence) || contains(sentence, " sum of "))) return false;
  if (found.empty() || (!found[1].empty() && tests_.empty()) || (!found[2].empty() && !is_count(found[2])))
    return is_spoilt_ = true;
  const std::string names = replace_all(replace_all(found[5], ", and ", ", "), " and ", ", ");
  const bool is_list = found[3].size() == 1 && found[3] != "a";
  is_spoilt_ = is_spoilt_ || is_list != contains(names, "…") ||
               !add_line(found[2], found[4] == "string" ? "문자열 " + names : names);
  return true;
}

bool LayoutReader::read_korean(const std::string& whole) {
  static const Pattern tests(
      R"(\A(?:입력의 )?첫(?:째| ?번째)? ?줄에는? 테스트 ?케이스의 (?:개수|수) ?(\w?) ?[이가] 주어진다\z)");
  static const Pattern of_each_test(R"(\A각 테스트 ?케이스(?:의 |는 한 줄로 이루어져 ?있(?:으며|고),? (?:각 줄에 )?))");
  if (const Strings found = groups_in(whole, tests); !found.empty()) return begin_tests(found[1]);
  const bool is_one_line = contains(whole, "한 줄로 이루어져");
  const std::string sentence = tests_.empty() ? whole : of_each_test.replace(whole, is_one_line ? "첫 줄에 " : "");
  static const Pattern about_lines(R"(줄|테스트 ?케이스|입력의 (?:끝|마지막)|이어서)");
  static const Pattern form(
      R"(\A(?:입력의 )?(?:(?:첫째|첫|둘째|셋째|넷째|(?:첫|두|세|네) ?번째|(?:그 )?다음|마지막) ?줄(?:에는?|(부터는?)) ?|(?:그 )?(?:다음|이어서|이후) )"
      R"()(?:(\w+(?: ?- ?1)?) ?개?의? ?줄에(?:는| 걸쳐서?)?,? )?(.+?) ?[이가] )"
      R"((?:(?:공백|빈 ?칸)\S* (?:\S+ ){1,3}?|순서대로 |차례대로 |하나씩 |한 줄에 )*(?:주어진다|주어집니다|입력된다|들어온다)\z)");
  // The first sentence need not say that it is about the first line.
  const bool is_first = lines_.empty() && !about_lines.found_in(sentence);
  const Strings found = groups_in(is_first ? "첫 줄에 " + sentence : sentence, form);
  if (found.empty() && !about_lines.found_in(sentence)) return false;
  const bool is_counted =
      !found.empty() && (found[2].empty() ? found[1].empty() && !contains(sentence, "한 줄에") : is_count(found[2]));
  is_spoilt_ = is_spoilt_ || !is_counted || contains(sentence, "테스트") || contains(found[3], "줄") ||
               !add_line(found[2], found[3]);
  return true;
}

}  // namespace umpire
