#include <gmock/gmock.h>

#include "declared.hpp"
#include "inputs/generate/generator.hpp"
#include "support/errors.hpp"

namespace umpire::inputs {
namespace {

using ::testing::HasSubstr;

struct Reading {
  std::string shape;
  std::string rules;
  std::string valid;
  std::string invalid;
  std::string complaint;
};

TEST(Rules, TakeWhatIsValidAndNameWhatIsNot) {
  const std::vector<Reading> readings = {
      {"(int k)", "1 ≤ k ≤ 10^4", "10000", "10001", "the rule `1 ≤ k ≤ 10^4` (k = 10001)"},
      {"(int k)", "k <= 1,000,000", "1000000", "1000001", "k = 1000001"},
      {"(long k)", "k < 2^63 - 1", "9223372036854775806", "9223372036854775807", "k = 9223372036854775807"},
      {"n m", "1 ≤ n ≤ 8, 1 ≤ m ≤ 10", "8 1", "9 1", "n = 9"},
      {"n m", "n <= 8, m <= 10, 2 <= n", "8 -5", "1 1", "n = 1"},
      {"n m", "m <= min(n, 100,000)", "200000 100000", "200000 100001", "m = 100001"},
      {"n", "n in [1,000, 2,000]", "2000", "2", "n = 2"},
      {"n", "n in [100,200,300]", "200", "100200300", "n = 100200300"},
      {"x", "1e-3 <= x <= 10", "0.5", "0.0005", "x = 0.0005"},
      {"n|n: a[i+1]", "", "2\n1\n1 2", "2\n1\n1", "a[1][1] is missing"},
      {"(int a, int b)", "a % b == 0", "0\n1", "0\n0", "b = 0"},
      {"(int[] a, int k)", "a[(k - 1)] == 5", "[0,5]\n2", "[0,5]\n1", "a[0] = 0"},
      {"(int[][][] a, int k)", "a[i][j][k] <= k", "[[[1]]]\n1", "[[[0,2]]]\n1", "a[0][0][1] = 2"},
      {"(int[] a)", "1 <= a[i] <= a[i+1] <= 9", "[9]", "[10]", "a[0] = 10"},
      {"(string s)", "s matches [a-c]+ and len(s) <= 2", "ab", "abc", "len(s) = 3"},
      {"(string s)", "s matches 'a and b?' and len(s) > 6", "a and b", "a and ", "len(s) = 6"},
      {"(int k)", "k < 1 or 2 < k <= 5 and k != 4", "5", "4", "k = 4"},
      {"(int k)", "(k < 1 or k in [7, 9]) and k > -3", "9", "-3", "k = -3"},
      {"(int a, int b)", "b == 0 or a % b == 0", "3\n0", "3\n2", "b = 2"},
      {"(int[] a, int k)", "if a[i] == 0 then k > 5", "[1,2]\n0", "[1,0]\n5", "a[1] = 0, k = 5"},
      {"q|q: op x", "if op == 'pop' then x == 0", "3\npo 1\npops 1\npop 0", "2\npush 1\npop 1", "x[1] = 1"},
      {"(string[] g)", "count(g[i][j] == 'S') == 1", R"(["..",".S"])", R"(["S.",".S"])", "sum = 2"},
      {"(string[] w)", "count(w[i] != 'ab') <= 1", R"(["ab","b","ab"])", R"(["a","","ab"])", "sum = 2"},
      {"(int k)", "k % 3 == 1", "-2", "-1", "k = -1"},
      {"(int k)", "k / 2 == -1", "-1", "-3", "k = -3"},
      {"(int k)", "k in [1, 2, 4]", "4", "3", "k = 3"},
      {"(double x)", "0 < x <= 0.1", "0.1", "0.11", "x = 0.11"},
      {"(int[] a)", "1 <= len(a)", "[0]", "[]", "len(a) = 0"},
      {"(int[] a)", "0 <= a[i] <= 9", "[]", "[1,10]", "a[1] = 10"},
      {"(int[] a)", "0 <= a <= 9", "[9]", "[1,10]", "a[1] = 10"},
      {"(int[] a)", "a[i] != a[i+1]", "[1,2,1]", "[1,2,2]", "a[1] = 2, a[2] = 2"},
      {"(int[] a)", "a[i-1] > a[i]", "[3,2]", "[3,2,2]", "a[1] = 2, a[2] = 2"},
      {"(int[] a)", "a[-1] == 0", "[5,0]", "[]", "takes for granted"},
      {"(int[] a)", "a[i] <= i", "[0,1]", "[0,2]", "a[1] = 2"},
      {"(int[] a)", "sum(a) <= 2 * max(a)", "[1,1,2]", "[1,1,1]", "sum = 3, max = 1"},
      {"(int[] a)", "distinct(a)", "[1,2]", "[7,1,7]", "a[0] = 7, a[2] = 7"},
      {"(int[] a)", "sorted(a)", "[1,1,2]", "[1,3,2]", "a[1] = 3, a[2] = 2"},
      {"(int[] a)", "permutation(a)", "[2,1]", "[0,1]", "a[0] = 0"},
      {"(int[] a)", "permutation(a)\n0 <= a[i] < len(a)", "[0,1]", "[1,1]", "permutation(a)"},
      {"(int[] a, int[] b)", "a[i] < b[i]", "[1,5]\n[2,6]", "[1]\n[2,6]", "len(b) = 2, len(a) = 1"},
      {"(int[] a, int[] b)", "a[i] < b[j]", "[1,2]\n[3]", "[1,5]\n[2,6]", "max = 5, min = 2"},
      {"(int[][] g)", "len(g[i]) == len(g[j])", "[]", "[[1],[]]", "len(g[1]) = 0"},
      {"(int[][] g)", "sum(g[i]) <= 3", "[[1,2],[3]]", "[[1],[2,2]]", "sum = 4"},
      {"(int[][] g)", "sum(g) <= 3", "[[1,2],[]]", "[[1,2],[3]]", "sum = 6"},
      {"(int[][] g)", "distinct(g)", "[[1,2],[2,1]]", "[[1,2],[1,2]]", "g[1] = [1,2]"},
      {"(string[][] t)", "distinct(t[i][0])", R"([["aa"],["b"]])", R"([["ab"],["ab"]])", "t[1][0]"},
      {"(int[][] g)", "distinct(g[i][j])", "[[1,2],[3]]", "[[1,2],[1]]", "g[0][0] = 1, g[1][0] = 1"},
      {"(int[][] g)", "g[i][0] < g[i][1]", "[[1,2]]", "[[1,2,3]]", "len(g[0]) = 3"},
      {"(string s)", "s matches [가-힣]{2}", "야구", "야구장", "s = \"야구장\""},
      {"(string s)", "len(s) == 2", "야구", "abc", "len(s) = 3"},
      {"(string s)", "s[i] == s[len(s) - 1 - i]", "aba", "abb", "s[0] = \"a\", s[2] = \"b\""},
      {"(string s, string t)", "s != t\ns in ['a', 'b c']", "b c\nb", "a\n\"a\"", "s != t"},
      {"(string[] w)", "sum(len(w[i])) <= 3", R"(["a","bc"])", R"(["ab","cd"])", "sum = 4"},
      {"(int n, int[][] e)", "tree(n, e)", "3\n[[1,2],[3,2]]", "4\n[[1,2],[2,3],[3,1]]", "vertex 4 cannot be reached"},
      {"(int n, int[][] e)", "tree(n, e)", "1\n[]", "2\n[[0,1]]", "e[0][0] = 0"},
      {"(int n, int[][] e)", "simple(n, e)", "3\n[[1,2]]", "3\n[[1,2],[2,1]]", "e[1][0] = 2"},
      {"(int n, int[][] e)", "connected(n, e)", "2\n[[1,1],[1,2],[2,1]]", "3\n[[1,2],[2,1]]", "vertex 3"},
      {"n|a[n]", "", "2\n 1  2 \n\n", "2\n1", "line 2 does not fit the layout `a[n]`: a[1] is missing"},
      {"n|a[n]", "", "0", "1\n1 2", "`2` is left over"},
      {"n|a[n]", "", "0\n\n", "1\n1\n1", "it goes on after line 2"},
      {"n|n: a", "", "1\n-5", "999999999999\n1", "its count is 999999999999"},
      {"n", "", "0", "007", "not a plain 64-bit integer"},
      {"t|t: n; a[n]", "a[i] <= n\nsum(n) <= 3", "2\n1\n1\n2\n2 2", "2\n1\n2\n2\n2 2", "a[0][0] = 2, n[0] = 1"},
      {"t|t: n; a[n]", "distinct(a)", "2\n1\n1\n1\n1", "1\n2\n1 1", "a[0][1] = 1"},
      {"n|n: k a[k]", "a[i][j] <= k", "2\n1 1\n2 2 2", "1\n1 2", "k[0] = 1"},
      {"s", "len(s) == 3", "a b", "ab", "len(s) = 2"},
      {"x", "0.0 <= x <= 1", "0.5", "a", "not a number"},
  };
  for (const auto& [shape, text, valid, invalid, complaint] : readings) {
    const Rules rules = declared(shape, text);
    EXPECT_EQ(fault_text(rules, valid + "\n"), "") << shape << text;
    EXPECT_THAT(fault_text(rules, invalid + "\n"), HasSubstr(complaint)) << shape << text;
  }
}

std::string mistake_in(const std::string& shape, const std::string& rules) {
  try {
    simplest_input(declared(shape, rules));
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

TEST(Rules, AMistakeIsPointedAt) {
  EXPECT_EQ(mistake_in("(int[] a)", "1 <= len(a)\n1 ≤ b[i]"),
            "here: `b` names nothing. Use one of: a.\n    1 ≤ b[i]\n        ^");
  const std::vector<std::array<std::string, 3>> mistakes = {
      {"(int k)", "1 <= k <=", "it ends too soon"},
      {"(int k)", "k", "a comparison"},
      {"(int[] a)", "len(a) < 1 or sorted(a)", "only comparisons"},
      {"(int k)", "if k > 1 k < 9", "`then` is missing"},
      {"(int k)", "(k + 1 < 2", "`)` is missing"},
      {"(int[] a)", "count(a) == 1", "takes a condition"},
      {"(string s)", "count(s[i] == 0) == 1", "as in '0'"},
      {"(int k)", "len(k) < 3", "has no length"},
      {"(int k)", "k[i] < 3", "this many levels"},
      {"(int k)", "k matches a", "is not text"},
      {"(int k)", "k <= 10^18", "Make it a long"},
      {"(int k)", "k < i", "`i` names nothing"},
      {"(int k)", "prime(k)", "`prime` is not a rule"},
      {"(int k)", "sum(k) < 1", "an array belongs here"},
      {"(int[] a)", "a[i] != a[j]", "distinct"},
      {"(int[] a, int k)", "a[k] == 5", "Write (k) for the value"},
      {"a b n m", "a <= n, b <= m", "Write the rules apart"},
      {"n", "n in [1,500, 2]", "one number or several"},
      {"n", "|n| <= 9", "abs(x)"},
      {"op", "op in [push, pop]", "needs quotes"},
      {"(string s)", "0 <= s[i] <= 9", "as in '0'"},
      {"(string s)", "s matches [a-z]+, 1 <= len(s)", "another rule"},
      {"t|t: s", "s matches [a-z]+\nlen(s) <= 10", "len(s[i])"},
      {"(string s)", "s < 5", "is text"},
      {"(string s)", "s matches (a", "`)` is missing"},
      {"(string s)", "s matches (a|b)*a(a|b){40}", "too intricate"},
      {"(int n, int[] e)", "tree(n, e)", "tree(n, edges)"},
      {"n|a[m]", "", "`m` names nothing"},
      {"n n", "", "already taken"},
      {"n|n:", "", "lines to repeat"},
      {"n m|g[n][m]", "", "n: grid[m]"},
      {"n m|n: g[m]", "g[i] matches [.#]+", "rows of characters"},
  };
  for (const auto& [shape, rules, complaint] : mistakes)
    EXPECT_THAT(mistake_in(shape, rules), HasSubstr(complaint)) << rules;
}

TEST(Rules, TheFirstThatCannotBeMetIsPointedAt) {
  const std::vector<std::array<std::string, 3>> conflicts = {
      {"(int k)", "5 <= k <= 3", "5 <= k <= 3"},
      {"(int k)", "k > 5\nk < 6\nk < 100", "k < 6"},
      {"(int k)", "k % 2 == 0\nk % 4 == 1", "k % 4 == 1"},
      {"(int[] a)", "len(a) == 11\n1 <= a[i] <= 10\ndistinct(a)", "distinct(a)"},
      {"(int[] a)", "5 <= len(a) <= 10^5\nsum(a) < 5\n1 <= a[i]", "1 <= a[i]"},
      {"(string s)", "s matches (ab)+\nlen(s) == 7", "len(s) == 7"},
      {"(string s)", "s matches a+\ns matches b+", "s matches b+"},
      {"n m|m: u v", "2 <= n <= 50\nm == n\ntree(n, u, v)", "tree(n, u, v)"},
      {"n|a[n]", "n < 0", "n < 0"},
  };
  for (const auto& [shape, rules, culprit] : conflicts) {
    EXPECT_THAT(mistake_in(shape, rules),
                ::testing::AllOf(HasSubstr("cannot be met"), HasSubstr("\n    " + culprit + "\n")))
        << rules;
  }
}

}  // namespace
}  // namespace umpire::inputs
