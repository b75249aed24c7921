#include "importer/statement_rules.hpp"

#include <gmock/gmock.h>

#include "task/declaration.hpp"

namespace umpire {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

StatementRules rules_of(const std::string& parameters, const std::string& page, const Strings& inputs = {}) {
  Task task = parameters.empty() ? Task{} : parse_task("int f(" + parameters + ")");
  std::vector<Example> examples;
  for (const std::string& input : inputs) examples.push_back({input + "\n"});
  return read_statement_rules({read_pasted_text(page), examples}, task);
}

std::string stated(const StatementRules& rules) {
  Strings all;
  for (const StatementRules::Line& line : rules.lines) append(all, line.rules);
  return join(all, "; ");
}

TEST(StatementRules, ReadTheUsualWordings) {
  const std::vector<std::array<std::string, 3>> table = {
      {"int[] arr", "1 ≤ arr의 길이 ≤ 100", "1 <= len(arr) <= 100"},
      {"int n", "n은 2 이상 20,000 이하인 자연수입니다.", "2 <= n <= 20000"},
      {"int n", "상자의 개수 n : 1억 이하의 자연수", "1 <= n <= 1 * 10^8"},
      {"int n", "n은 1 이상, 30 미만인 정수입니다.", "1 <= n < 30"},
      {"int n", "n은 0보다 크거나 같고 9보다 작은 정수이다.", "0 <= n < 9"},
      {"int a, int b", "$1 \\le a < b \\le 10^{9}$", "1 <= a < b <= 10^9"},
      {"int a, int b", "1 ≤ a, b ≤ 9, a ≠ b", "1 <= a <= 9; 1 <= b <= 9; a != b"},
      {"string s", "s는 알파벳 소문자로만 이루어져 있습니다.", "s matches [a-z]*"},
      {"string s", "s는 숫자, 공백, '-'로만 구성되어 있습니다.", "s matches [0-9 \\-]*"},
      {"string s", "s는 \"up\" 또는 \"down\"입니다.", "s in ['up', 'down']"},
      {"string a, string b", "1 ≤ a, b의 길이 ≤ 5", "1 <= len(a) <= 5; 1 <= len(b) <= 5"},
      {"string[] w", "w의 원소는 길이 2 이상 4 이하인 문자열입니다.", "2 <= len(w[i]) <= 4"},
      {"int[] a", "a의 각 원소는 1 이상 9 이하이며, 중복되지 않습니다.", "1 <= a[i] <= 9; distinct(a)"},
      {"int[] a", "a는 오름차순으로 정렬되어 있습니다.", "sorted(a)"},
      {"int[] a, int k", "0 ≤ k < n\n1 ≤ a의 길이 = n ≤ 8", "0 <= k < len(a); 1 <= len(a) <= 8"},
      {"int[][] e, int n", "e의 원소는 [u, v] 형태입니다.\n1 ≤ u < v ≤ n",
       "len(e[i]) == 2; 1 <= e[i][0] < e[i][1] <= n"},
      {"int[][] g", "g는 N x N 크기의 2차원 배열입니다.", "len(g[i]) == len(g)"},
      {"string s", "입력으로 소문자와 밑줄(\"_\")로만 이루어진 문자열 s가 주어진다.", "s matches [a-z_]*"},
      {"string s", "s에는 'U', 'D' 이외에 문자는 주어지지 않습니다.", "s matches [UD]*"},
      {"string s", "s는 2자리 이상 9자리 이하인 숫자입니다.", "s matches [1-9][0-9]*; 2 <= len(s) <= 9"},
      {"int[] nums", "1 <= nums.length <= 10^5", "1 <= len(nums) <= 10^5"},
      {"int[][] g", "m == g.length\n1 <= m <= 9\ng[i][j] is either 0 or 1.", "1 <= len(g) <= 9; g[i][j] in [0, 1]"},
      {"string s", "s consists of lowercase English letters and digits.", "s matches [a-z0-9]*"},
      {"int[] a", "All the integers of a are unique.", "distinct(a)"},
      {"int m, int n", "m과 n이 모두 1인 경우는 입력으로 주어지지 않습니다.", "m != 1 or n != 1"},
      {"int a, int b, int c", "a, b, c는 각기 서로 다른 값입니다.", "distinct(a, b, c)"},
      {"string[] g", "\"a\"와 \"b\"는 한 번씩 등장합니다.", "count(g[i][j] == 'a') == 1; count(g[i][j] == 'b') == 1"},
      {"string s", "s에는 '7'이 하나 이상 포함되어 있습니다.", "count(s[i] == '7') >= 1"},
      {"string[] g", "g[i]는 다음 문자들로 이루어져 있습니다.\nW : 물\nL : 땅", "g[i] matches [WL]*"},
      {"int[] a, int[] b", "a는 b의 원소들로만 이루어져 있습니다.", "a in b"},
      {"string s, string t", "t에 포함되는 문자는 s에 포함되지 않습니다.", "s[i] not in t"},
      {"int n, int[][] e", "[a, b]가 있다면 [b, a]는 주어지지 않습니다.", "simple(n, e)"},
      {"string t", "t는 \"HH:MM\" 형식입니다.", "t matches {hh:mm}"},
      {"int n", "정답이 3 이상인 경우만 입력으로 주어집니다.", "3 <= result"},
      {"int[] a", "0을 제외한 수는 a에 중복되지 않습니다.", "a[i] == 0 or i == j or a[i] != a[j]"},
      {"int k", "k는 정수이며, 범위는 0 ≦ k ≦ 9 이다.", "0 <= k <= 9"},
      {"string s", "s는 부호와 숫자로만 이루어져 있습니다.\ns의 맨 앞에는 부호가 올 수 있습니다.",
       R"(s matches [+\-0-9]*; s matches [+\-]?[^+\-]+)"},
      {"int[][] g", "g에는 막힌 칸 1과 빈 칸 0만 존재합니다.", "g[i][j] in [1, 0]"},
      {"int[] room", "room은 [가로 크기, 세로 크기] 형태입니다.\nroom의 가로 크기와 세로 크기는 짝수입니다.",
       "len(room) == 2; room[0] % 2 == 0; room[1] % 2 == 0"},
      {"int n", "말은 가로와 세로로 움직일 수 있습니다.", ""},
      {"int n", "답이 없으면 -1을 return 해주세요.", ""},
      {"int[] a", "a[i]는 i번째 날의 기온을 의미합니다.", ""}};
  for (const auto& [parameters, lines, expected] : table) {
    const StatementRules rules = rules_of(parameters, "제한사항\n" + lines);
    EXPECT_EQ(stated(rules), expected);
    EXPECT_THAT(rules.unread, IsEmpty());
  }
}

TEST(StatementRules, MakeNoRuleOfALineThatTheyDoNotWhollyUnderstand) {
  for (const char* line : {"n은 소수입니다.",
                           "n이 홀수이면 a의 원소는 1 이상 9 이하입니다.",
                           "0을 제외한 a의 원소는 서로 다릅니다.",
                           "a의 원소는 1 이상 9 이하가 아닙니다.",
                           "정답이 항상 존재하는 입력만 주어집니다.",
                           "정답은 10^9 이하입니다.",
                           "짝수 번째 a의 원소는 5 이하입니다.",
                           "a에는 소수만 담겨 있습니다.",
                           "a는 회문이고, 답은 배열로 return 합니다.",
                           "모든 칸에 도달할 수 있습니다.",
                           "n의 자릿수는 3 이하입니다.",
                           "1 ≤ m ≤ 5",
                           "a는 정수 배열(오름차순)입니다.",
                           "a에는 0이 최대 한 개 있을 수 있습니다.",
                           "n은 a에 들어있습니다.",
                           "a에는 n이 들어 있습니다.",
                           "n은 a에 있는 4의 개수입니다.",
                           "a[i]는 i보다 앞선 노드의 번호를 의미합니다.",
                           "주의: a의 원소는 서로 다릅니다.",
                           "a의 원소의 합은 100 이하이므로 int를 return 합니다.",
                           "a의 원소는 10종류 이하입니다.",
                           "n이 짝수인 경우: 1 ≤ a의 길이 ≤ 10",
                           "정답이 2,000,000,000 이하인 경우만 입력으로 주어집니다.",
                           "0은 맨 앞에 올 수 없습니다.",
                           "같은 값은 없다고 가정합니다.",
                           "n은 3으로 나누어떨어진다고 가정합니다.",
                           "동점은 발생하지 않습니다.",
                           "a에는 점수가 오름차순 순서대로 담겨 있습니다.",
                           "a는 무게가 가벼운 순서대로 들어 있습니다.",
                           "카드에 적힌 수는 n보다 클 수 없습니다.",
                           "한 사람이 두 번 참가할 수 없습니다.",
                           "a의 원소를 모두 더하면 100이 됩니다.",
                           "두 장을 골라 합이 n이 되게 할 수 있습니다.",
                           "어느 칸으로든 이동할 수 있습니다.",
                           "Only one valid answer exists."}) {
    const StatementRules rules = rules_of("int[] a, int n", std::string("제한사항\n") + line);
    EXPECT_THAT(rules.unread, ElementsAre(line));
    EXPECT_EQ(stated(rules), "") << line;
  }
}

TEST(StatementRules, LoseNoQualifier) {
  for (const char* page :
       {"제한사항\n1 ≤ n ≤ 50 (짝수)", "문제 설명\n오름차순으로 정렬된 수 n이 주어집니다.\n제한사항\n1 ≤ n ≤ 9",
        "제한사항\nn은 2 이상 9 이하인 자연수(짝수)입니다.", "Given a sorted list n, count.\nConstraints:\n1 <= n <= 9",
        "Constraints:\n1 <= n <= 9\nNote:\nn has no zero."})
    EXPECT_EQ(rules_of("int n", page).unread.size(), 1U) << page;
  for (const char* words : {"세 자리 자연수", "음이 아닌 정수", "증가하는 수"})
    EXPECT_EQ(rules_of("", std::string("입력\n첫째 줄에 ") + words + " N이 주어진다. (N ≤ 999)").unread.size(), 1U)
        << words;
}

TEST(StatementRules, TieANounToTheOnePartThatHasNoBound) {
  const std::string bounds =
      "문제 설명\n배열 a와 n, m이 있습니다. 칸마다 점수가 있습니다.\n제한사항\n1 ≤ a의 길이 ≤ 9\n1 ≤ n ≤ 9\n";
  const std::string page = bounds + "점수는 0 이상 100 이하입니다.";
  EXPECT_EQ(rules_of("int[] a, int n", bounds + "시험 시간은 0 이상 100 이하입니다.", {"[50]\n1"}).unread.size(), 1U);
  EXPECT_EQ(stated(rules_of("int[] a, int n", page, {"[50]\n1"})), "1 <= len(a) <= 9; 1 <= n <= 9; 0 <= a[i] <= 100");
  EXPECT_EQ(rules_of("int[] a, int n", page, {"[500]\n1"}).unread.size(), 1U);
  EXPECT_EQ(rules_of("int[] a, int n, int m", page, {"[50]\n1\n2"}).unread.size(), 1U);
}

TEST(StatementRules, BoundByTheExamplesWhatNoLineDoes) {
  const StatementRules rules =
      rules_of("int n, int[][] e", "제한사항\n2 ≤ n ≤ 9\n1 ≤ e의 길이 ≤ 9", {"3\n[[0,1],[2,1]]"});
  EXPECT_THAT(rules.implied, testing::IsSupersetOf({"0 <= e[i][0] < n", "tree(n, e)"}));
  EXPECT_TRUE(rules.is_complete());
}

TEST(StatementRules, NoticeNamesThatAreAnotherArrays) {
  const StatementRules rules =
      rules_of("string[] all, string[] most",
               "제한사항\n1 ≤ all, most의 길이 ≤ 9\n모든 문자열은 알파벳 소문자로만 이루어져 있습니다.",
               {"[\"a\",\"b\",\"a\"]\n[\"a\",\"a\"]"});
  EXPECT_THAT(rules.implied, testing::Contains("part_of(most, all)"));
}

TEST(StatementRules, GuessOnlyWhatAnUnreadLineHintsAt) {
  const std::string bounds = "제한사항\n1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 9\n";
  const StatementRules rules = rules_of("int[] a", bounds + "정류장은 지나는 차례로 정렬되어 옵니다.", {"[1,4,6]"});
  EXPECT_THAT(rules.guessed, ElementsAre("sorted(a)"));
  EXPECT_FALSE(rules.is_complete());
  EXPECT_THAT(rules_of("int[] a", bounds + "a에는 소수만 담겨 있습니다.", {"[2,3,5]"}).guessed, IsEmpty());
  EXPECT_TRUE(rules_of("int[] a", bounds + "1보다 큰 수는 a에 중복되지 않습니다.", {"[1,1,5]"}).has_unmet_line);
}

TEST(StatementRules, LeaveUnreadALineThatAnExampleBreaks) {
  const StatementRules rules = rules_of("int n", "제한사항\n1 ≤ n ≤ 5\n0 ≤ n ≤ 50", {"7"});
  EXPECT_THAT(rules.unread, ElementsAre("1 ≤ n ≤ 5"));
  EXPECT_EQ(stated(rules), "0 <= n <= 50");
}

TEST(StatementRules, NoticeWhatNoLineBoundsAndWhatTheStoryPromises) {
  const StatementRules rules =
      rules_of("string s, int[] a", "문제 설명\n짝이 안 맞는 경우는 주어지지 않습니다.\n제한사항\n1 ≤ s의 길이 ≤ 9");
  EXPECT_THAT(rules.unbounded, ElementsAre("s", "a[i]"));
  EXPECT_THAT(rules.unread, ElementsAre("짝이 안 맞는 경우는 주어지지 않습니다."));
}

TEST(StatementRules, TakeAGridForARectangleUnlessAnExampleIsRagged) {
  const std::string page = "제한사항\n1 ≤ g의 길이 ≤ 5\n1 ≤ g[i]의 길이 ≤ 5\n0 ≤ g[i][j] ≤ 9";
  EXPECT_THAT(rules_of("int[][] g", page, {"[[1,2],[3,4]]"}).implied, ElementsAre("len(g[i]) == len(g[0])"));
  EXPECT_THAT(rules_of("int[][] g", page, {"[[1],[3,4]]"}).implied, IsEmpty());
}

TEST(StatementRules, FindAnUnnamedSubjectByTheWordsThatIntroduceIt) {
  const StatementRules rules =
      rules_of("int[] boxes, int most",
               "문제 설명\n상자의 무게가 담긴 배열 boxes와 트럭의 적재량 most가 주어집니다.\n제한사항\n"
               "상자는 1개 이상 9개 이하입니다.\n각 상자의 무게는 2kg 이상 7kg 이하입니다.\n트럭의 적재량은 3 이상 8 "
               "이하입니다.");
  EXPECT_EQ(stated(rules), "1 <= len(boxes) <= 9; 2 <= boxes[i] <= 7; 3 <= most <= 8");
}

TEST(StatementRules, WidenAnIntWhoseBoundNeedsIt) {
  Task task = parse_task("int f(int[] a, int n)");
  read_statement_rules(
      {read_pasted_text("제한사항\n1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 10^15\n1 ≤ n ≤ 9"), {}, {"a", "n"}}, task);
  EXPECT_EQ(task.entry().parameters[0].type.name() + " " + task.entry().parameters[1].type.name(), "long[] int");
}

TEST(StatementRules, LayAProgramsInputOut) {
  const StatementRules rules = rules_of("",
                                        "입력\n첫째 줄에 섬의 수 N과 다리의 수 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 20)\n"
                                        "둘째 줄에 A_1, A_2, ..., A_N이 공백으로 구분되어 주어진다. (0 ≤ A_i ≤ "
                                        "5)\n다음 M개의 줄에 u, v가 주어진다. (1 ≤ u, v ≤ N)",
                                        {"2 1\n0 5\n1 2"});
  EXPECT_THAT(rules.layout, ElementsAre("N M", "A[N]", "M: u v"));
  EXPECT_TRUE(rules.is_complete());
}

TEST(StatementRules, ReadSeveralTestsGridsAndEnglish) {
  const std::vector<std::array<std::string, 3>> table = {
      {"입력\n첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 9)\n각 테스트 케이스는 한 줄로 이루어져 있으며, "
       "A와 B가 주어진다. (0 < A, B < 10)",
       "T|T: A B", "1 <= T <= 9; 0 < A < 10; 0 < B < 10"},
      {"입력\n첫째 줄에 테스트 케이스의 수 T가 주어진다. (1 ≤ T ≤ 9)\n각 테스트 케이스의 첫째 줄에 N이 주어진다. (1 ≤ "
       "N ≤ 9) 둘째 줄에 N개의 정수 A가 주어진다.",
       "T|T: N; A[N]", "1 <= T <= 9; 1 <= N <= 9"},
      {"입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 길이가 M인 문자열이 주어진다.", "N M|N: a",
       "len(a[i]) == M; 1 <= N <= 9; 1 <= M <= 9"},
      {"Input\nThe first line contains an integer t (1 ≤ t ≤ 9) — the number of test cases.\n"
       "The first line of each test case contains an integer n (1 ≤ n ≤ 9).\nThe second line contains n integers a_1, "
       "…, a_n.\n"
       "It is guaranteed that the sum of n over all test cases does not exceed 20.",
       "t|t: n; a[n]", "1 <= t <= 9; 1 <= n <= 9; sum(n) <= 20"},
      {"Input\nThe first line contains two integers n and m (1 ≤ n, m ≤ 9) — the numbers of towns and roads.\n"
       "The second line contains n integers a_1, a_2, …, a_n (0 ≤ a_i ≤ 5).\n"
       "Each of the next m lines contains two integers u and v (1 ≤ u, v ≤ n).",
       "n m|a[n]|m: u v", "1 <= n <= 9; 1 <= m <= 9; 0 <= a[i] <= 5; 1 <= u[i] <= n; 1 <= v[i] <= n"}};
  for (const auto& [page, layout, expected] : table) {
    const StatementRules rules = rules_of("", page);
    EXPECT_EQ(join(rules.layout, "|"), layout);
    EXPECT_EQ(stated(rules), expected);
    EXPECT_THAT(rules.unread, IsEmpty());
  }
  for (const char* gloss : {"an odd width", "the number of soldiers, a multiple of 3"})
    EXPECT_EQ(rules_of("", std::string("Input\nThe only line contains an integer n (1 ≤ n ≤ 9) — ") + gloss + ".")
                  .unread.size(),
              1U);
}

TEST(StatementRules, GiveNoLayoutWhereALineIsInDoubt) {
  for (const char* sentence :
       {"첫째 줄에 A, 둘째 줄에 B가 주어진다.", "첫째 줄에 A가 주어진다. 둘째 줄에 각 칸의 높이 B가 주어진다.",
        "첫째 줄에 테스트 케이스의 수 A가 주어진다.", "첫째 줄에 A가 주어진다. 그 아래 줄들은 지도이다."}) {
    const StatementRules rules = rules_of("", std::string("입력\n") + sentence + " (1 ≤ A ≤ 5)");
    EXPECT_THAT(rules.layout, IsEmpty()) << sentence;
    EXPECT_EQ(rules.unread.size(), 1U);
  }
}

}  // namespace
}  // namespace umpire
