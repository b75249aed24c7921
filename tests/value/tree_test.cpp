#include "value/tree.hpp"

#include <gtest/gtest.h>

#include <random>

#include "../typed.hpp"
#include "value/frames.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

Tree parsed(const std::string& text) { return Tree::parse(text).value_or(Tree{{-1}, {1}}); }

TEST(Trees, AreReadFromLeftToRight) {
  const Tree tree = parsed("[5, 1, 8, null, 3, null, null]");
  EXPECT_EQ(tree.values, (std::vector<int64_t>{1, 3, 5, 8}));
  EXPECT_EQ(tree.depths, (std::vector<size_t>{2, 3, 1, 2}));
  EXPECT_EQ(tree.level_order(), "[5,1,8,null,3]");
}

TEST(Trees, ANodeWithNoParentIsRefused) {
  for (const char* text : {"[null,1]", "[1,null,null,2]", "[1,\"a\"]", "1"}) {
    std::string payload;
    EXPECT_FALSE(Tree::parse(text)) << text;
    EXPECT_FALSE(encode_value(typed("TreeNode"), text, true, payload)) << text;
  }
}

TEST(Trees, OfAnyShapeSurviveTheirText) {
  std::mt19937 random(3);
  for (int round = 0; round < 300; ++round) {
    std::vector<size_t> labels(random() % 12);
    for (size_t& label : labels) label = random() % 5;
    Tree tree{{}, depths_by_labels(labels)};
    while (tree.values.size() < labels.size()) tree.values.push_back(static_cast<int32_t>(random()));
    EXPECT_EQ(parsed(tree.level_order()).values, tree.values);
    EXPECT_EQ(parsed(tree.level_order()).depths, tree.depths);
    EXPECT_EQ(depths_by_labels(tree.depths), tree.depths);
  }
}

TEST(Trees, ALongPathOverflowsNothing) {
  std::string text = "[0";
  for (int node = 1; node < 100'000; ++node) text += ",null,1";
  const Tree path = parsed(text + "]");
  EXPECT_EQ(path.depths.back(), 100'000U);
  EXPECT_EQ(path.level_order(), text + "]");
  EXPECT_EQ(path.drawing(), "");
}

TEST(Trees, AreEqualWhateverNullsTrail) {
  EXPECT_EQ(same_value(typed("TreeNode"), "[1,2,null]", "[1,2]", std::equal_to<>()), true);
  EXPECT_EQ(same_value(typed("TreeNode"), "[1,null,2]", "[1,2]", std::equal_to<>()), false);
}

}  // namespace
}  // namespace umpire
