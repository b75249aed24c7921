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
                           "Only one valid answer exists."}) {
    const StatementRules rules = rules_of("int[] a, int n", std::string("제한사항\n") + line);
    EXPECT_THAT(rules.unread, ElementsAre(line));
    EXPECT_EQ(stated(rules), "") << line;
  }
}

TEST(StatementRules, LoseNoQualifier) {
  for (const char* page :
       {"제한사항\n1 ≤ n ≤ 50 (짝수)", "제한사항\nn은 2 이상 9 이하인 자연수(짝수)입니다.",
        "Given a sorted list n, count.\nConstraints:\n1 <= n <= 9", "Constraints:\n1 <= n <= 9\nNote:\nn has no zero."})
    EXPECT_EQ(rules_of("int n", page).unread.size(), 1U) << page;
  for (const char* words : {"세 자리 자연수", "음이 아닌 정수", "증가하는 수"})
    EXPECT_EQ(rules_of("", std::string("입력\n첫째 줄에 ") + words + " N이 주어진다. (N ≤ 999)").unread.size(), 1U)
        << words;
}

TEST(StatementRules, LeaveUnreadALineThatAnExampleBreaks) {
  const StatementRules rules = rules_of("int n", "제한사항\n1 ≤ n ≤ 5\n0 ≤ n ≤ 50", {"7"});
  EXPECT_THAT(rules.unread, ElementsAre("1 ≤ n ≤ 5"));
  EXPECT_EQ(stated(rules), "0 <= n <= 50");
}

TEST(StatementRules, NoticeWhatNoLineBoundsAndWhatTheStoryPromises) {
  const StatementRules rules =
      rules_of("string s, int[] a", "문제 설명\n짝이 안 맞는 경우는 주어지지 않습니다.\n제한사항\n1 ≤ s의 길이 ≤ 9",
               {"([])\n[1]"});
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
