#include "importer/answer_wording.hpp"

#include <gtest/gtest.h>

namespace umpire {
namespace {

Answers allowed_by(const std::string& text) { return answers_allowed_by({{.text = text}}); }

TEST(AnswerWording, FindsThatAnyAnswerWillDo) {
  for (const char* text :
       {"Return ***any array*** in which that is so.",
        "If there are multiple valid answers, any of them will be accepted.",
        "If several solutions exist, you may print any.", "Output one of them.", "Find any matrix that has these sums.",
        "If it has several peaks, return the index to any of the peaks.", "If there are several, any one will do.",
        "If there are multiple answers within the range, return any of them.",
        "경로가 여러 개라면 아무 경로나 출력한다.", "합이 가장 작은 쌍이 여러 개라면 아무거나 출력한다.",
        "Return them in any order. If there are multiple answers, return any.", "[3,1] is also a valid answer.",
        "One possible answer is [0,1].", "답이 여러 가지인 경우에는 아무거나 출력한다.",
        "가능한 방법이 여러 개라면 그 중 하나만 출력한다.", "정답이 여러 개이면 임의의 것을 출력해도 된다."})
    EXPECT_EQ(allowed_by(text), Answers::several) << text;
  for (const char* text :
       {"You may return the answer in any order.", "Return them in any order. [3,1] is also a valid answer.",
        "The order of the output does not matter.", "출력 순서는 상관없다."})
    EXPECT_EQ(allowed_by(text), Answers::any_order) << text;
}

TEST(AnswerWording, IsUnsureOfAnOrderThatMayNotBeTheAnswers) {
  for (const char* text : {"Return the scores after you remove the stones in any order.",
                           "카드를 아무 순서로나 놓을 수 있을 때 점수들을 return 하세요."})
    EXPECT_EQ(allowed_by(text), Answers::unclear_order) << text;
}

TEST(AnswerWording, LeavesAloneWhatHasOneAnswer) {
  for (const char* text :
       {"Return true if any value appears twice.", "You can do the tasks in any order.", "Do not return anything.",
        "Answers within 10^-5 of the actual answer will be accepted.", "Return an array of the sums.",
        "Print either YES or NO.", "Find any duplicates and return their count.",
        "The input list may be given in any order.", "여러 개의 수 중에서 하나를 지웠을 때의 최댓값을 출력한다.",
        "Print a single integer.", "여러 개라면 그 중 사전 순으로 가장 앞서는 하나를 출력한다.",
        "아무것도 출력하지 않는다.", "둘 중 어느 하나라도 해당된다면 그 명령은 무시합니다."})
    EXPECT_EQ(allowed_by(text), Answers::one) << text;
}

}  // namespace
}  // namespace umpire
