#include "importer/site.hpp"

namespace umpire {

const std::vector<Site>& known_sites() {
  const auto address = [](const std::string& rest) { return Pattern(R"(https?://(?:\w+\.)*)" + rest); };
  static const std::vector<Site> sites = {
      {.host = Pattern("programmers"),
       .address = address(R"(programmers\.co\.kr/learn/courses/\d+/lessons/(\d+))"),
       .usual_seconds = 10,
       .has_one_name = true},
      {.host = Pattern("acmicpc"), .address = address(R"(acmicpc\.net/problem/(\d+))"), .usual_form = Form::program},
      {.host = Pattern("leetcode"), .address = address(R"(leetcode\.(?:com|cn)/problems/[\w-]+())")},
      {.host = Pattern(R"(codeforces|atcoder|kattis|codechef|cses\.fi)"), .forgives_spacing = true}};
  return sites;
}

const Site& site_at(std::string_view url) {
  static const Site unknown;
  const auto found = std::ranges::find_if(known_sites(), [&](const Site& site) { return site.host.found_in(url); });
  return found != known_sites().end() ? *found : unknown;
}

}  // namespace umpire
