#include "importer/page.hpp"

#include <algorithm>

#include "importer/baekjoon.hpp"
#include "importer/html.hpp"
#include "importer/sql/query_page.hpp"
#include "support/errors.hpp"
#include "support/markdown.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

std::string first_group(const Pattern& pattern, std::string_view text) {
  const auto found = pattern.find(text);
  return found.empty() ? "" : std::string(trim(found[1]));
}

void take_address(Page& page, std::string_view text) {
  const char* first = nullptr;
  for (const Site& site : page.url.empty() ? known_sites() : std::span<const Site>()) {
    const auto found = site.address.find(text);
    if (found.empty() || (first != nullptr && first < found[0].data())) continue;
    first = found[0].data();
    page.url = found[0];
    page.number = found[1];
  }
}

/// Without the site's name, and the badges that stand beside it.
void take_title(Page& page, const std::string& text) {
  static const Pattern site(R"(\A\s*코딩테스트 연습 - | [-|] (?:LeetCode|프로그래머스.*)\z|)"
                            R"((?:\s*(?:성공|실패|다국어|스페셜 저지|서브태스크|언어 제한))+\z)");
  static const Pattern numbered(R"(\A(\d+)(?:\.|번:)\s+(.+)\z)");
  if (!page.title.empty()) return;
  page.has_checker = page.has_checker || contains(text, "스페셜 저지");
  page.title = join(words_of(site.replace(replace_all(replace_all(text, "\u2005", " "), "\u00A0", " "), "")), " ");
  if (const auto found = numbered.find(page.title); !found.empty()) {
    page.number = found[1];
    page.title = std::string(found[2]);
  }
}

/// From Baekjoon's table of them. False for any other block.
bool take_limits(Page& page, const Block& block) {
  if (block.rows.size() != 2 || block.rows[0].size() < 2 || block.rows[1].size() < 2 || block.rows[0][0] != "시간 제한")
    return false;
  take_limit_cells(page, block.rows[1][0], block.rows[1][1]);
  return true;
}

/// BaekjoonHub writes a few Markdown headings of its own, with the site's HTML under them.
bool read_hub_readme(Page& page, const std::string& text) {
  static const Pattern title(R"(\A\s*# \[([^\]\n]*)\] (.+) - (\d+) *$)");
  static const Pattern heading(R"(^#{2,3} (문제 설명|입력|출력|제한|힌트|예제 [입출]력 ?\d*) *$)");
  static const Pattern credit(R"(^> 출처: .*\s*\z)");
  static const Pattern level(R"(\A(?i:level|lv\.?) ?(\d)\z)");
  static const Pattern topic(R"(^### (?:구분|분류)\s+(?:코딩테스트.연습.>.)?([^#\n].*)$)");
  const auto named = title.find(text);
  if (named.empty()) return false;
  const auto first = heading.find(text);
  const std::string_view head = std::string_view(text).substr(0, first.empty() ? text.size() : end_in(text, first[0]));
  take_address(page, head);
  take_title(page, std::string(named[2]));
  page.number = named[3];
  static const Pattern efficiency_score("효율성: [1-9]");
  page.has_efficiency_test = efficiency_score.found_in(head);
  page.level = static_cast<int>(parse_number(first_group(level, named[1])).value_or(0));
  page.topic = replace_all(replace_all(first_group(topic, head), "\u2005", " "), "／", "/");
  page.level_name = join(words_of(replace_all(named[1], "\u2005", " ")), " ");
  for (const std::string& tag : page.topic.empty() ? Strings{} : split(page.topic, ','))
    page.tags.emplace_back(trim(tag));
  if (first.empty()) return true;
  const std::string body = credit.replace(text.substr(head.size() - first[0].size()), "");
  page.statement = Html(heading.replace(body, R"(<h3>\1</h3>)"), page.origin).document("body");
  return true;
}

void read_saved_page(Page& page, const std::string& text) {
  static const Pattern saved_from(R"(saved from url=\(\d+\)(\S+))");
  const Html html(text, page.origin);
  for (const std::string& address :
       {html.attribute("property=og:url", "content"), html.attribute("rel=canonical", "href"),
        first_group(saved_from, text), html.attribute("a", "href")})
    take_address(page, address);
  if (page.url.empty() && html.has("#problem_title"))
    take_address(page, "https://www.acmicpc.net/problem/" + html.attribute("name=problem-id", "content"));
  for (const char* selector : {"#problem_title", ".challenge-title", ".algorithm-title", "title", "h1", "h2"})
    take_title(page, html.text(selector));
  page.has_checker = html.has(".problem-label-spj") || html.has(".problem-label-partial");
  for (const char* selector :
       {"#problem-body", ".guide-section-description", "data-track-load=description_content", "body"}) {
    if (page.statement.empty()) page.statement = html.document(selector);
  }
  for (const Block& block : html.has("#problem-info") ? html.document("body") : Document{}) take_limits(page, block);
  if (page.language_limits) take_listed_limits(html, *page.language_limits);
  for (const char* kind : {"interactive", "func", "two-steps"}) {
    if (const std::string label = html.text(std::string(".problem-label-") + kind); !label.empty())
      page.skipped = say("it is of the kind {}, and its page does not have the site's judge", label);
  }
  static const Pattern difficulty(R"(</h2>\s*<h3>(?:Difficulty: )?(Easy|Medium|Hard)</h3>)");
  page.level_name = first_group(difficulty, text);
  page.starter = html.text("#code") + "\n" + html.text(".view-lines");
}

/// Leaves out what surrounds the statement, when the whole page was selected.
void read_pasted_page(Page& page, const std::string& text) {
  static const Pattern leetcode_title(R"(\A\d+\. \S)");
  static const Pattern badge(R"(\A(?:Solved|Attempted|Easy|Medium|Hard|Topics|Companies|Hint|premium lock icon)\z)");
  static const Pattern beyond(R"(\A(?:Seen this question|Accepted\z|Discussion \(|[sS]olution\.\w+\z|실행 결과\z|)"
                              R"(class Solution|def \w+\(|#include|function \w+\(|import java|알고리즘 분류\z))");
  page.is_pasted = true;
  take_address(page, text);
  Document all = read_pasted_text(text);
  std::erase_if(all, [](const Block& block) { return badge.found_in(block.text); });
  assign_sections(all);
  // Baekjoon's menu has the same words as its headings, so its problem starts at the table of limits.
  const auto limits =
      std::find_if(all.begin(), all.end(), [&](const Block& block) { return take_limits(page, block); });
  const auto first_label = std::find_if(limits == all.end() ? all.begin() : limits, all.end(),
                                        [](const Block& block) { return block.is_label; });
  auto start = first_label != all.end() && first_label->section == Section::story ? first_label : all.begin();
  auto title = std::find_if(all.begin(), all.end(), [](const Block& block) {
    return block.section != Section::story || leetcode_title.found_in(block.text);
  });
  if (title != all.end() && title->section == Section::story &&
      (start == all.begin() || start->text == "Description")) {
    start = title + 1;
  } else {
    title = std::min(limits, start) == all.begin() ? all.begin() : std::min(limits, start) - 1;
  }
  constexpr size_t kLongestTitle = 80;
  if (title != all.end() && !title->is_label && title->text.size() < kLongestTitle && !title->text.ends_with('.') &&
      !contains(title->text, "://") && title->kind != Block::Kind::table) {
    take_title(page, title->text);
    start = std::max(start, title + 1);
  }
  const auto end = std::find_if(std::max(start, first_label), all.end(), [](const Block& block) {
    return block.kind != Block::Kind::code && beyond.found_in(block.text);
  });
  page.statement.assign(start, end);
  page.starter = text;
}

}  // namespace

void take_limit_cells(Page& page, const std::string& time, const std::string& memory) {
  static const Pattern amount(R"(\A\s*([\d.]+))");
  page.time_seconds = parse_number(first_group(amount, time)).value_or(0);
  page.memory_mib = parse_number(first_group(amount, memory)).value_or(0) * (contains(memory, "GB") ? 1024 : 1);
  deny_extra(time, memory, page.language_limits.emplace(baekjoon_usual_limits()));
}

bool Page::is_a_problem() const {
  static const Pattern labelled_input(R"(^\W*(?:Input|입력)(?:\W*:|\s*\[))");
  return !examples.empty() || is_query || std::any_of(statement.begin(), statement.end(), [](const Block& block) {
    return (block.is_label && block.section != Section::other) || labelled_input.found_in(block.text);
  });
}

std::vector<Page> read_pages(const std::string& text, const std::string& file_name) {
  static const Pattern json(R"(\A\s*(?:\[\s*)?\{\s*")");
  static const Pattern html(R"((?i)\A\s*(?:#.*\n\s*)*<(?:!|html|head|body|meta|div|section|p>|h\d))");
  if (json.found_in(text)) return read_companion_json(text, file_name);
  Page page{file_name};
  if (!read_hub_readme(page, text)) html.found_in(text) ? read_saved_page(page, text) : read_pasted_page(page, text);
  assign_sections(page.statement);
  static const Pattern asks_for_query(R"(SQL ?문을 작성|Write an SQL query|^SQL Schema$)");
  page.is_query = describes_tables(page.statement) || std::ranges::any_of(page.statement, [](const Block& block) {
                    return asks_for_query.found_in(block.text);
                  });
  return {std::move(page)};
}

}  // namespace umpire
