#pragma once

#include <gtest/gtest.h>

#include "inputs/check/check.hpp"
#include "inputs/text/input_text.hpp"
#include "task/declaration.hpp"

namespace umpire::inputs {

/// `shape` is a function's parameters in brackets, a class, or layout lines parted by `|`. The rules are parted by
/// newlines.
inline Rules declared(const std::string& shape, const std::string& rules) {
  const auto written = [](const Strings& lines) {
    std::vector<Written> all;
    for (const std::string& line : lines) all.push_back({"here", line});
    return all;
  };
  if (shape.starts_with("class")) return rules_for(parse_task(shape), written(lines_of(rules)));
  return shape.starts_with('(') ? rules_for(parse_task("int f" + shape), written(lines_of(rules)))
                                : rules_for(written(split(shape, '|')), written(lines_of(rules)));
}

inline Value value_in(const Rules& rules, const std::string& text) {
  Value value;
  EXPECT_EQ(read_input(rules, text, value).value_or("").english(), "");
  return value;
}

inline std::string fault_text(const Rules& rules, const std::string& text) {
  return fault_in(rules, text).value_or("").english();
}

/// Declarations of the kinds that statements have.
inline const std::vector<std::pair<std::string, std::string>>& usual_declarations() {
  static const std::vector<std::pair<std::string, std::string>> all = {
      {"(string[] g)",
       "2 <= len(g) <= 30\ng[i] matches [.#SE]{2,30}\nlen(g[i]) == len(g[0])\ncount(g[i][j] == 'S') == "
       "1\ncount(g[i][j] == 'E') == 1"},
      {"q|q: op x", "1 <= q <= 99\nop in ['add', 'pop']\n0 <= x <= 99\nif op == 'pop' then x == 0 or x == q"},
      {"(string[] all, string[] most)",
       "1 <= len(all) <= 10^4\nall[i] matches [a-z]{1,20}\nlen(most) == len(all) - 1\npart_of(most, all)"},
      {"(int[] asked, int[] a, int x)",
       "1 <= len(a), len(asked) <= 10^4\n0 <= a[i] <= 10^9\nasked[i] in a\n0 <= x <= 10^9\nx not in a"},
      {"(string s, string skip)", "s matches [a-z]{5,50}\nskip matches [a-z]{1,10}\ns[i] not in skip"},
      {"(string[] log)", "1 <= len(log) <= 1000\nlog[i] matches {YYYY-MM-DD} {hh:mm} {-5..120} (IN|OUT)\nsorted(log)"},
      {"(TreeNode root)", "1 <= len(root) <= 1000\n-100 <= root[i] <= 100\ndepth(root) <= 12"},
      {"(TreeNode root, int k)", "1 <= k <= len(root) <= 10^4\n0 <= root[i] <= 10^5\nsearch_tree(root)"},
      {"(ListNode[] lists)", "len(lists) <= 50\nlen(lists[i]) <= 50\n-9 <= lists[i][j] <= 9\nsorted(lists[i])"},
      {"class Stack { Stack(int room); void push(int x); int pop(); }",
       "len(calls) <= 1000\n1 <= room <= 9\n0 <= x <= 99\npop: count(push) > count(pop)"},
      {"(int[] coins, int k)", "1 <= len(coins) <= 20\n1 <= coins[i] <= 1000\ndistinct(coins)\n1 <= k <= 10^4"},
      {"(int[] a, int k)", "1 <= k <= len(a) <= 10^5\n-10^9 <= a[i] <= 10^9\nsorted(a)"},
      {"(long[] a, long k)", "len(a) <= 1000\n0 <= a[i] <= 10^18\na[i] < a[i+1]\nmax(a) <= k <= 10^18"},
      {"(int[] a, int k)", "2 <= len(a) <= 500\n1 <= a[i] <= 1000\nsum(a) == k\nk <= 2000\na[i] % 5 == 0"},
      {"(int[] p)", "1 <= len(p) <= 10^5\npermutation(p)"},
      {"(int[] a, int[][] q)",
       "1 <= len(a), len(q) <= 100\n0 <= a[i] <= 9\n1 <= q[i][0] <= q[i][1] <= len(a)\n1 <= q[i][2] <= q[i][1] - "
       "q[i][0] + 1"},
      {"(string s, string t)", "s matches [a-z]+\n1 <= len(t) <= len(s) <= 10^5\nt matches [a-z]*\ns != t"},
      {"(string s)", "s matches ((10|[0-9])[SDT][*#]?){3}"},
      {"(string[] words)", "1 <= len(words) <= 1000\nwords[i] matches [가-힣]{1,5}\ndistinct(words)\nsorted(words)"},
      {"(string[] board)",
       "2 <= len(board) <= 50\nboard[i] matches [.#]{2,50}\nlen(board[i]) == len(board[j])\nboard[0][0] == '.'"},
      {"(int[][] g)", "1 <= len(g) <= 200\ng[i][j] in [0, 1]\ng[i][j] == g[j][i]\ng[i][i] == 1"},
      {"(int n, int[][] edges)", "1 <= n <= 10^5\ntree(n, edges)\n1 <= edges[i][2] <= 100"},
      {"(int n, int[][] edges)",
       "2 <= n <= 300\nconnected(n, edges)\nsimple(n, edges)\n0 <= edges[i][0] < edges[i][1] < n"},
      {"(int[][] points)",
       "1 <= len(points) <= 1000\nlen(points[i]) == 2\n-20 <= points[i][j] <= 20\ndistinct(points)"},
      {"(double[] x, double r, bool open)", "len(x) <= 50\n-1.5 < x[i] < r <= 2.25"},
      {"(int a, int b, int c)", "1 <= a < b < c <= 10^9\na + b > c\nc % 2 == 1"},
      {"n m|a[n]|m: u v",
       "2 <= n <= 10^5\nn - 1 <= m <= 2 * n\n-1000 <= a[i] <= 1000\n1 <= u[i] < v[i] <= n\ndistinct(a)"},
      {"n m|m: u v w", "1 <= n <= 1000\nm <= 10^5\nsimple(n, u, v)\nconnected(n, u, v)\n1 <= w <= 10^4"},
      {"n|c[n]|n - 1: u v", "1 <= n <= 10^5\n0 <= c[i] <= 1\ntree(n, u, v)"},
      {"n m|n: grid[m]", "1 <= n, m <= 10^5\nn * m <= 10^5\n0 <= grid[i][j] <= 9"},
      {"n m|n: row", "1 <= n, m <= 300\nrow[i] matches [.#]+\nlen(row[i]) == m"},
      {"t|t: n k; a[n]", "1 <= t <= 10^4\n1 <= k <= n <= 10^5\nsum(n) <= 10^5\n1 <= a[i] <= n"},
      {"n|n: k a[k]", "1 <= n <= 100\n0 <= k[i] <= 10\n1 <= a[i][j] <= n\ndistinct(a[i])"},
      {"q|q: name x", "1 <= q <= 100\nname in ['push', 'pop']\n0.0 <= x <= 1.0"},
      {"...: a b", "1 <= len(a) <= 100\n0 < a, b < 10"},
      {"s", "1 <= len(s) <= 1000\ns matches [a-z ]+"},
  };
  return all;
}

}  // namespace umpire::inputs
