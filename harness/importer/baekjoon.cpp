#include "importer/baekjoon.hpp"

#include <array>
#include <set>

#include "language/recipe.hpp"

namespace umpire {
namespace {

constexpr std::array kTiers = {"Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby"};
constexpr std::array kSteps = {"V", "IV", "III", "II", "I"};
constexpr int kLevels = kTiers.size() * kSteps.size();

std::string with_plain_spaces(std::string_view text) {
  return join(words_of(replace_all(replace_all(text, "\u00A0", " "), "\u2005", " ")), " ");
}

}  // namespace

SiteLanguage baekjoon_language(const std::string& name) {
  static const Pattern remark(R"(\s*(?:\(.*\)|/.*))");
  static const std::vector<std::pair<Pattern, std::string>> known = [] {
    std::vector<std::pair<Pattern, std::string>> made;
    for (const auto& [pattern, id] : Values{{R"((c\+\+\d\d)|c\+\+)", "cpp"},
                                            {R"(c(?:\d[\dx])?)", "c"},
                                            {R"(c#(?: [\d.]+)?)", "csharp"},
                                            {R"(java(?: \d+)?)", "java"},
                                            {R"(node\.js)", "javascript"},
                                            {"python ?3?", "python3"},
                                            {"pypy ?3", "pypy3"},
                                            {R"(rust(?: (\d+))?)", "rust"}})
      made.emplace_back(Pattern("\\A(?:" + pattern + ")\\z"), id);
    return made;
  }();
  const std::string plain = ascii_lower(remark.replace(with_plain_spaces(name), ""));
  for (const auto& [pattern, id] : known) {
    if (const auto found = pattern.find(plain); !found.empty())
      return {id, std::string(found.size() > 1 ? found[1] : "")};
  }
  const auto named =
      std::ranges::find(languages(), plain, [](const Recipe* recipe) { return ascii_lower(recipe->name); });
  return {named == languages().end() ? "" : (*named)->id};
}

std::string baekjoon_verdict(const std::string& result, double full_score) {
  static const Pattern points(R"(\A([\d.]+) ?점)");
  const std::string said = with_plain_spaces(result);
  if (const auto found = points.find(said); !found.empty())
    return parse_number(found[1]).value_or(0) >= full_score ? "AC" : "PARTIAL";
  for (const auto& [start, verdict] : Values{{"맞았습니다", "AC"},
                                             {"틀렸습니다", "WA"},
                                             {"출력 형식이", "WA"},
                                             {"시간 초과", "TLE"},
                                             {"메모리 초과", "MLE"},
                                             {"출력 초과", "OLE"},
                                             {"런타임 에러", "RTE"},
                                             {"컴파일 에러", "CE"}}) {
    if (said.starts_with(start)) return verdict;
  }
  return "OTHER";
}

double baekjoon_full_score(std::string_view page) {
  static const Pattern subtask(
      R"(data-subtask-id="\d+">\s*<td>\d+</td>\s*<td>([\d.]+)|<h2>서브태스크 \d+ \(([\d.]+)점\))");
  double total = 0;
  for (auto found = subtask.find(page); !found.empty(); found = subtask.find(page, end_in(page, found[0])))
    total += parse_number(found[1].empty() ? found[2] : found[1]).value_or(0);
  return total > 0 ? total - 1e-6 : 100;
}

int baekjoon_level_on(std::string_view page) {
  static const Pattern badge(R"(/tier/(\d\d?)\.svg)");
  const auto found = badge.find(page);
  const int level = found.empty() ? 0 : static_cast<int>(parse_number(found[1]).value_or(0));
  return level <= kLevels ? level : 0;
}

int baekjoon_level(std::string_view name) {
  int level = kLevels;
  while (level > 0 && baekjoon_level_name(level) != with_plain_spaces(name)) --level;
  return level;
}

std::string baekjoon_level_name(int level) {
  if (level < 1 || level > kLevels) return "";
  const auto place = static_cast<size_t>(level - 1);
  return std::string(kTiers.at(place / kSteps.size())) + " " + kSteps.at(place % kSteps.size());
}

LimitsByLanguage baekjoon_usual_limits() {
  const LanguageLimits managed{{2, 1}, {2, 16}};
  const LanguageLimits node{{3, 2}, {2, 0}};
  return {{"python3", {{3, 2}, {2, 32}}},
          {"pypy3", {{3, 2}, {2, 128}}},
          {"java", managed},
          {"kotlin", managed},
          {"csharp", managed},
          {"javascript", node},
          {"typescript", node},
          {"go", {{1, 2}, {1, 512}}},
          {"rust", {{}, {1, 16}}}};
}

void deny_extra(const std::string& time_cell, const std::string& memory_cell, LimitsByLanguage& limits) {
  for (auto& [language, own] : limits) {
    if (contains(with_plain_spaces(time_cell), "추가 시간 없음")) own.time = {};
    if (contains(with_plain_spaces(memory_cell), "추가 메모리 없음")) own.memory = {};
  }
}

void take_listed_limits(const Html& page, LimitsByLanguage& limits) {
  static const Pattern item(R"(\A(.+): ([\d.]+) ?(?:초|MB))");
  for (const auto& [section, limit] : {std::pair("#problem-time-limit", &LanguageLimits::time),
                                       std::pair("#problem-memory-limit", &LanguageLimits::memory)}) {
    std::set<std::string> listed;
    for (const Block& block : page.document(section)) {
      const auto found = item.find(block.text);
      const std::string id = found.empty() ? "" : baekjoon_language(std::string(found[1])).id;
      const double amount = id.empty() ? 0 : std::min(parse_number(found[2]).value_or(0), 65536.0);
      // Several versions of a language may be listed, and we have one.
      if (amount > 0 && (listed.insert(id).second || amount > (limits[id].*limit).extra))
        limits[id].*limit = {0, amount};
    }
  }
}

}  // namespace umpire
