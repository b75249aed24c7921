#include <gmock/gmock.h>

#include "execute/kept_copies.hpp"

namespace umpire {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(ReplyTree, KeepsTheFirstTurnForEachReplyUntilItIsFull) {
  ReplyTree tree(2000);
  const ReplyTree::Point* low = tree.add(tree.root(), "low", {.frames = "first"});
  ASSERT_NE(low, nullptr);
  EXPECT_EQ(tree.add(tree.root(), "low", {.frames = "second"}), low);
  EXPECT_EQ(tree.find(tree.root(), "low")->turn.frames, "first");
  EXPECT_EQ(tree.find(*low, "low"), nullptr);
  EXPECT_EQ(tree.add(*low, "low", {.frames = std::string(2000, 'x')}), nullptr);
  EXPECT_NE(tree.add(*low, "low", {.frames = "short"}), nullptr);
}

class Copies : public testing::Test {
 protected:
  const ReplyTree::Point& below(const ReplyTree::Point& parent, std::string_view told, double seconds) {
    return *tree_.add(parent, told, {.seconds = seconds});
  }

  ReplyTree tree_{1 << 20};
  const ReplyTree::Point& trunk_ = below(tree_.root(), "", 1);
  const ReplyTree::Point& left_ = below(trunk_, "left", 2);
  const ReplyTree::Point& right_ = below(trunk_, "right", 8);
  const ReplyTree::Point& leaf_ = below(left_, "leaf", 4);
};

TEST_F(Copies, AGameStartsFromTheDeepestOnItsWay) {
  KeptCopies copies({10, 100});
  EXPECT_THAT(copies.way_to(leaf_).steps, ElementsAre(&trunk_, &left_, &leaf_));
  EXPECT_EQ(copies.way_to(leaf_).seconds, 7);
  copies.keep(trunk_, {11, 0, 1, 1});
  copies.keep(left_, {12, 11, 1, 2});
  EXPECT_EQ(copies.way_to(leaf_).copy, 12);
  EXPECT_THAT(copies.way_to(leaf_).steps, ElementsAre(&leaf_));
  EXPECT_EQ(copies.way_to(right_).copy, 11);
  EXPECT_EQ(copies.way_to(left_).seconds, 0);
  EXPECT_FALSE(copies.is_worth_keeping(left_, 100));
}

TEST_F(Copies, TheOneThatSavesLeastGoesFirstUnlessOthersShareItsMemory) {
  for (const KeptCopies::Bounds bounds : {KeptCopies::Bounds{2, 100}, KeptCopies::Bounds{10, 25}}) {
    KeptCopies copies(bounds);
    EXPECT_THAT(copies.keep(trunk_, {11, 0, 10, 1}), IsEmpty());
    EXPECT_THAT(copies.keep(left_, {12, 11, 10, 2}), IsEmpty());
    EXPECT_THAT(copies.keep(right_, {13, 11, 10, 8}), ElementsAre(12));
    EXPECT_EQ(copies.way_to(leaf_).copy, 11);
    EXPECT_FALSE(copies.is_worth_keeping(left_, 9));
    EXPECT_TRUE(copies.is_worth_keeping(left_, 17));
  }
}

TEST_F(Copies, OneThatIsTooLargeByItselfIsNotKept) {
  KeptCopies copies({10, 25});
  EXPECT_THAT(copies.keep(trunk_, {11, 0, 26, 1}), ElementsAre(11));
  EXPECT_EQ(copies.way_to(trunk_).copy, 0);
}

}  // namespace
}  // namespace umpire
