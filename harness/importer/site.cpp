#include "importer/site.hpp"

#include "importer/baekjoon.hpp"

namespace umpire {

const std::vector<Site>& known_sites() {
  const auto address = [](const std::string& rest) { return Pattern(R"(https?://(?:\w+\.)*)" + rest); };
  static const std::vector<Site> sites = {
      {.name = "programmers",
       .host = Pattern("programmers"),
       .address = address(R"(programmers\.co\.kr/learn/courses/\d+/lessons/(\d+))"),
       .usual_seconds = 10,
       .has_one_name = true},
      {.name = "boj",
       .host = Pattern("acmicpc"),
       .address = address(R"(acmicpc\.net/problem/(\d+))"),
       .spacing = Spacing::counted,
       .language_limits = baekjoon_usual_limits(),
       .usual_form = Form::program},
      {.name = "leetcode",
       .host = Pattern("leetcode"),
       .address = address(R"(leetcode\.(?:com|cn)/problems/[\w-]+())")},
      {.host = Pattern(R"(codeforces|atcoder|kattis|codechef|cses\.fi)"), .spacing = Spacing::any}};
  return sites;
}

const Site& site_at(std::string_view url) {
  static const Site unknown;
  const auto found = std::ranges::find_if(known_sites(), [&](const Site& site) { return site.host.found_in(url); });
  return found != known_sites().end() ? *found : unknown;
}

const Site& site_named(std::string_view name) {
  const auto found = std::ranges::find(known_sites(), name, &Site::name);
  return found != known_sites().end() && !name.empty() ? *found : site_at("");
}

}  // namespace umpire
