#include "importer/page.hpp"

#include <gmock/gmock.h>

#include "importer/drafting.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

PackageDraft draft_of(const std::string& page) {
  return draft_package(read_pages(page, "page").at(0), "", Locale()).package;
}

std::string examples_of(const PackageDraft& draft) {
  std::string text;
  for (const Example& example : draft.examples) text += example.input + "→" + example.answer;
  return text;
}

std::string task_of(const PackageDraft& draft) { return task_sentence(draft.task).english(); }

TEST(Pages, ASavedBaekjoonPage) {
  const PackageDraft draft = draft_of(R"(<!DOCTYPE html><meta name="problem-id" content="9"><title>9번: 계단</title>
    <span id="problem_title">계단</span><table id="problem-info"><tr><th>시간 제한<th>메모리 제한<tr><td>0.5 초 <td>64 MB</table>
    <div id="problem-body"><h2>문제</h2><p>계단을 그린다.<h2>입력</h2><p>첫째 줄에 N이 주어진다. (1 &le; N &le; 10<sup>2</sup>)
    <section style="display: none;"><h2>힌트</h2></section>
    <h2>예제 입력 1 <button>복사</button></h2><pre>2
</pre><h2>예제 출력 1 <button>복사</button></h2><pre> #
##
</pre></div>)");
  EXPECT_EQ(draft.title + " " + draft.url, "계단 https://www.acmicpc.net/problem/9");
  EXPECT_EQ(std::pair(draft.time_seconds, draft.memory_mib), std::pair(0.5, 64.0));
  EXPECT_EQ(examples_of(draft), "2\n→ #\n##\n");
  EXPECT_EQ(draft.rules.all(), Strings{"1 <= N <= 10^2"});
}

TEST(Pages, APastedBaekjoonPage) {
  const PackageDraft draft = draft_of(
      "로그인\n문제\n계단 성공\n시간 제한\t메모리 제한\t제출\n2 초\t128 MB\t7\n문제\n계단을 그린다.\n입력\n첫째 줄에 "
      "N이 주어진다.\n출력\n그린다.\n"
      "예제 입력 1 복사\n2\n예제 출력 1 복사\n #\n\n##\n\n두 칸을 그리면 된다.\n예제 입력 2 \n1\n예제 출력 2 "
      "\n#\n출처\n누군가\n");
  EXPECT_EQ(draft.title, "계단");
  EXPECT_EQ(draft.memory_mib, 128);
  EXPECT_EQ(examples_of(draft), "2\n→ #\n\n##\n1\n→#\n");
}

TEST(Pages, APastedLeetCodePageGetsItsSuperscriptsBack) {
  const PackageDraft draft = draft_of(
      "Description\n7. Count Rows\nEasy\nTopics\nCount them.\nExample 1:\nInput: grid = "
      "\n[[\"a\",\"b\"]\n,[\"c\",\",\"]], k = 2\nOutput: 1\n"
      "Explanation: So.\nConstraints:\n1 <= k <= 104\nSeen this question in a real interview before?\nYes\n"
      "class Solution {\npublic:\n int countRows(vector<vector<char>>& grid, int k) {\n }\n};");
  EXPECT_EQ(draft.title, "Count Rows");
  EXPECT_EQ(task_of(draft), "Write the function `int countRows(char[][] grid, int k)`.");
  EXPECT_EQ(examples_of(draft), "[[\"a\",\"b\"],[\"c\",\",\"]]\n2\n→1\n");
  EXPECT_THAT(draft.rules.all(), testing::Contains("1 <= k <= 10^4"));
  EXPECT_EQ(draft.rules.unread, Strings{});
}

TEST(Pages, APastedKoreanBoundThatMayHaveLostItsSuperscriptIsUnread) {
  const PackageDraft draft = draft_of("문제 설명\n수를 센다.\n제한사항\n1 ≤ n ≤ 109\n입출력 예\nn\tresult\n3\t4\n");
  EXPECT_EQ(draft.rules.unread, Strings{"1 ≤ n ≤ 109"});
}

TEST(Pages, TypesComeFromTheExamples) {
  const PackageDraft draft = draft_of(
      "<h5>입출력 예</h5><table><tr><th>no<th>돈(cash)<th>s<th>w<th>x<th>return"
      "<tr><td>예1<td>1,200<td>007<td>[]<td>[1, 2]<td>true<tr><td>예2<td>3000000000<td>12<td>[[ab, c "
      "d]]<td>[0.5]<td>false</table>");
  EXPECT_EQ(task_of(draft), "Write the function `bool solution(long cash, string s, string[][] w, double[] x)`.");
  EXPECT_EQ(draft.examples.at(1).input, "3000000000\n12\n[[\"ab\",\"c d\"]]\n[0.5]\n");
}

TEST(Pages, EachUprightTableIsAnExample) {
  const auto table = [](const std::string& n) {
    return "<table><tr><th>매개변수<th>값<tr><td>n<td>" + n + "<tr><td>출력<td>\"a  b\"</table>";
  };
  EXPECT_EQ(examples_of(draft_of("<h3>입출력 예제</h3>" + table("1") + table("2"))), "1\n→a  b\n2\n→a  b\n");
}

TEST(Pages, APastedExampleMayLookLikeProseOrALabel) {
  EXPECT_EQ(examples_of(draft_of("예제 입력 1\nInput\nHint\n예제 출력 1\n왜요?\n그렇게 말하였다.\n끝\n")),
            "Input\nHint\n→왜요?\n그렇게 말하였다.\n끝\n");
  EXPECT_EQ(parse_examples("예제 입력 1\n1\n예제 출력 1\n2\n둘을 더하면 된다.\n", "page").remarks.size(), 1U);
}

TEST(Pages, NoColumnOrQuoteIsLost) {
  EXPECT_EQ(task_of(draft_of("입출력 예\nno\ts\tresult\n7\t\"[1,2]\"\t1\n")),
            "Write the function `int solution(int no, string s)`.");
  EXPECT_THROW(draft_of("Example 1:\nInput: a = [1,1]\nOutput: 1, a = [1,_]\n"), UserError);
}

TEST(Pages, MarkupStaysText) {
  const std::string statement =
      draft_of(
          "<p>&lt;<b>script</b>&gt; ![x](http://e.test/a) <a href='javascript:go()'>a</a><script>go()</script>"
          "<img src='https://e.test/p.png' alt='<i>'>\x1b[2J<pre>````\n&lt;hr&gt;</pre>")
          .statement;
  EXPECT_EQ(
      statement,
      "&lt;script> ![x\\](http://e.test/a) a [&lt;i>] <https://e.test/p.png> \uFFFD[2J\n\n`````\n````\n<hr>\n`````\n");
}

TEST(Pages, AHalfExampleOrEndlessNestingIsRefused) {
  EXPECT_THROW(draft_of("예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3\n"), UserError);
  EXPECT_THROW(draft_of("<div>" + join(Strings(500, "<b>"), "")), UserError);
  EXPECT_THROW(draft_of("<div>" + join(Strings(50'000, "<div>"), "")), UserError);
  EXPECT_THROW(draft_of(R"({"name": "x", "tests": )" + std::string(5000, '[')), UserError);
}

TEST(Pages, AStatementSaysHowAnswersAreCompared) {
  const std::string page = "문제\n나눈다.\n예제 입력 1\n1\n예제 출력 1\n1\n출력 형식\n";
  EXPECT_DOUBLE_EQ(draft_of(page + "절대 오차는 10^-3까지 허용한다.").tolerance, 1e-3);
  EXPECT_DOUBLE_EQ(draft_of(page + "정답과의 오차는 0.0001까지 허용한다.").tolerance, 1e-4);
  EXPECT_EQ(draft_of(page + "약간의 오차는 허용한다.").rules.unread.size(), 1U);
  EXPECT_EQ(draft_of("문제\n오차가 10-20 사이인 것을 센다.\n" + page).tolerance, 0);
  EXPECT_EQ(draft_of(page + "여러 개면 아무거나 출력한다.").rules.unread.size(), 1U);
}

TEST(Pages, AClassIsReadFromItsMethodsAndItsExample) {
  const PackageDraft draft = draft_of(R"(9. Tally
Implement the Tally class:
Tally(int start) Starts the count.
void add(int amount) Adds to it.
int total() Returns it.
Example 1:
Input
["Tally", "add", "total"]
[[1], [2], []]
Output
[null, null, 3]
Constraints:
0 <= start, amount <= 100
At most 50 calls will be made to add and total.)");
  EXPECT_EQ(draft.task.text(), "class Tally { Tally(int start); void add(int amount); int total(); }");
  EXPECT_EQ(examples_of(draft), "[\"Tally\",\"add\",\"total\"]\n[[1],[2],[]]\n→[null,null,3]\n");
  EXPECT_THAT(draft.rules.all(), testing::Contains(testing::HasSubstr("len(calls)")));
}

TEST(Pages, TwoTreesAreNotTakenToBeOfOneSize) {
  const PackageDraft draft = draft_of(R"(9. Twins
Given the roots of two binary trees p and q, say whether they are the same.
Example 1:
Input: p = [1,2], q = [1,null,2]
Output: false
Constraints:
The number of nodes in both trees is in the range [0, 100].
-9 <= Node.val <= 9)");
  EXPECT_THAT(draft.rules.implied, testing::IsEmpty());
}

TEST(Pages, ExamplesThatGiveMoreThanTheFunctionTakesAreRefused) {
  Page page = read_pages("9. Loop\nFind it.\nExample 1:\nInput: head = [1,2], pos = 0\nOutput: true", "page").at(0);
  page.starter = "class Solution:\n  def hasLoop(self, head: ListNode) -> bool:";
  EXPECT_THROW(draft_package(page, "", Locale()), UserError);
}

TEST(Pages, ATreeIsKnownByItsStatement) {
  const PackageDraft draft = draft_of(R"(9. Height
Given the root of a binary tree, return its height.
Example 1:
Input: root = [1,null,2]
Output: 2
Constraints:
The number of nodes in the tree is in the range [0, 100].
-9 <= Node.val <= 9)");
  EXPECT_EQ(draft.task.entry().parameters.at(0).type.name(), "TreeNode");
  EXPECT_THAT(draft.rules.all(), testing::ElementsAre("0 <= len(root) <= 100", "-9 <= root[i] <= 9"));
}

}  // namespace
}  // namespace umpire
