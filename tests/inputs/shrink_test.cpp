#include "inputs/shrink/shrink.hpp"

#include "declared.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/text/layout_guess.hpp"
#include "value/tree.hpp"

namespace umpire::inputs {
namespace {

using Fails = std::function<bool(const Value&)>;

std::string shrunk(const Rules& rules, const Value& start, const Fails& fails, size_t width = 64) {
  const auto first_failing = [&](const Strings& inputs) -> std::optional<size_t> {
    for (size_t i = 0; i < inputs.size(); ++i) {
      EXPECT_EQ(fault_text(rules, inputs[i]), "") << inputs[i];
      if (fails(value_in(rules, inputs[i]))) return i;
    }
    return {};
  };
  const Value result = shrink(rules, start, {first_failing, width, 2000}).input;
  EXPECT_TRUE(fails(result));
  EXPECT_FALSE(is_smaller(rules, start, result));
  return text_of(rules, result);
}

Number total_of(const Value& value) {
  Number total = value.number;
  for (const Value& item : value.items) total += total_of(item);
  return total;
}

TEST(Smaller, IsFewerItemsThenValuesNearerZeroTheEarlierFirst) {
  const Rules rules = declared("(int[] a, string s)", "");
  const Strings ascending = {"[]\n",    "[99]\n", "[0]\na",   "[0]\nb",  "[1]\na",
                             "[-1]\na", "[2]\na", "[0,5]\na", "[1,0]\na"};
  for (size_t i = 0; i < ascending.size(); ++i) {
    for (size_t j = 0; j < ascending.size(); ++j)
      EXPECT_EQ(is_smaller(rules, value_in(rules, ascending[i]), value_in(rules, ascending[j])), i < j)
          << i << " " << j;
  }
}

TEST(Shrink, NeverLeavesTheRules) {
  for (const auto& [shape, text] : usual_declarations()) {
    const Rules rules = declared(shape, text);
    const Value start = Generator(rules).make({6, 50, Shape::uniform, true}, 1).value_or(Generated{}).input;
    // A third of all inputs fail, for no reason that a pass could use.
    const auto fails = [&](const Value& input) {
      return input == start || std::hash<std::string>()(text_of(rules, input)) % 3 == 0;
    };
    EXPECT_LE(shrunk(rules, start, fails, 2).size(), text_of(rules, start).size()) << text;
  }
}

TEST(Shrink, ReachesTheSmallest) {
  const auto item = [](const Value& input, size_t variable) -> const std::vector<Value>& {
    return input.items[variable].items;
  };
  const auto has_degree_three = [&](const Value& input) {
    std::map<Number, int> degrees;
    for (const size_t end : {2, 3}) {
      for (const Value& vertex : item(input, end)) ++degrees[vertex.number];
    }
    return std::any_of(degrees.begin(), degrees.end(), [](const auto& entry) { return entry.second >= 3; });
  };
  const std::vector<std::tuple<std::string, std::string, std::string, Fails, std::string>> tasks = {
      {"(int[] a)", "0 <= a[i] <= 10^9", "[5,123456789,77,900000001]",
       [](const Value& in) { return total_of(in) >= 987654321; }, "[987654321]\n"},
      {"(int a, int b)", "1 <= a, b", "77123\n77122",
       [](const Value& in) { return in.items[0].number >= 1000 && in.items[0].number - in.items[1].number == 1; },
       "1000\n999\n"},
      {"(int[][] a)", "", "[[1,2,3],[4],[],[5,6]]",
       [&](const Value& in) { return bulk_of(declared("(int[][] a)", ""), in).items - item(in, 0).size() > 4; },
       "[[0,0,0,0,0]]\n"},
      {"(string s)", "s matches [a-z]+", "thequickbrownfox",
       [&](const Value& in) { return item(in, 0).size() > 2 && item(in, 0).front() != item(in, 0).back(); }, "aab\n"},
      {"(double x)", "0 <= x <= 100", "77.123", [](const Value& in) { return in.items[0].number > 41.5; }, "42.0\n"},
      {"n m|n: g[m]", "0 <= g[i][j] <= 99", "3 3\n1 2 3\n4 95 6\n7 8 9",
       [](const Value& in) { return total_of(in.items[2]) > 90; }, "1 1\n91\n"},
      {"t|t: n; a[n]", "1 <= t, n\n1 <= a <= 50", "3\n2\n1 2\n3\n9 40 9\n1\n7",
       [](const Value& in) { return total_of(in.items[2]) > 30; }, "1\n1\n31\n"},
      {"n|c[n]|n - 1: u v", "0 <= c[i] <= 9\ntree(n, u, v)", "8\n1 2 3 4 5 6 7 8\n8 3\n3 5\n5 7\n5 2\n2 1\n4 7\n6 4",
       has_degree_three, "4\n0 0 0 0\n1 2\n1 3\n1 4\n"},
      {"n m|m: u v", "n <= 10^9\nsimple(n, u, v)", "900000 4\n5 800\n77 800\n3 4\n800 899999", has_degree_three,
       "4 3\n1 2\n1 3\n1 4\n"},
  };
  for (const auto& [shape, text, start, fails, smallest] : tasks) {
    const Rules rules = declared(shape, text);
    for (const size_t width : {2, 64})
      EXPECT_EQ(shrunk(rules, value_in(rules, start + "\n"), fails, width), smallest) << shape << width;
  }
}

TEST(Shrink, SaysWhenItsBudgetRanOut) {
  const Rules rules = declared("(int[] a)", "");
  const Value start = value_in(rules, "[9,8,7,6,5,4]\n");
  const auto none_fails = [](const Strings&) { return std::optional<size_t>(); };
  EXPECT_FALSE(shrink(rules, start, {none_fails, 1, 5}).is_finished);
  EXPECT_TRUE(shrink(rules, start, {none_fails, 1, 5000}).is_finished);
}

TEST(LayoutGuess, FindsWhichNumbersAreCounts) {
  const std::vector<std::pair<std::string, std::string>> guesses = {
      {"3\n5 6 7\n", "v1|v2[v1]"},
      {"5 3\n1 2\n2 3\n4 5\n", "v1 v2|v2: v3 v4"},
      {"4\n1 2\n2 3\n2 4\n", "v1|v1 - 1: v2 v3"},
      {"3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n", "v1 v2|v1: v3[v2]"},
      {"2 3\n.#.\n##.\n", "v1 v2|v1: v3|v3 matches .+|len(v3[i]) == v2"},
      {"2\n3\n7 8 9\n2\n5 5\n", "tests|tests:|v1|v2[v1]"},
  };
  for (const auto& [input, expected] : guesses) {
    Strings lines;
    const std::vector<Rules> found = guess_layouts(input);
    for (const Written& line : found.at(0).written) lines.push_back(line.text);
    EXPECT_EQ(join(lines, "|"), expected);
    EXPECT_EQ(text_of(found.back(), value_in(found.back(), input)), input);
  }
}

TEST(Shrink, ATreeKeepsOnlyTheNodesThatMatter) {
  const Rules rules = declared("(TreeNode root)", "0 <= root[i] <= 99\nsearch_tree(root)");
  const auto is_deep = [&](const Value& input) {
    const std::vector<size_t> depths = Tree::parse(text_of(rules, input)).value_or(Tree{}).depths;
    return std::count(depths.begin(), depths.end(), 3) > 0;
  };
  const std::string smallest = shrunk(rules, value_in(rules, "[40,20,60,10,30,50,70,5]"), is_deep);
  EXPECT_EQ(Tree::parse(smallest).value_or(Tree{}).values, (std::vector<int64_t>{0, 1, 2}));
}

TEST(Shrink, CallsKeepTheirPreconditions) {
  const Rules rules =
      declared("class S { S(); void push(int x); int pop(); }", "0 <= x <= 9\npop: count(push) > count(pop)");
  EXPECT_NE(fault_text(rules, "[\"S\",\"pop\"]\n[[],[]]"), "");
  const Value start = value_in(rules, "[\"S\",\"push\",\"push\",\"pop\",\"push\",\"pop\"]\n[[],[4],[5],[],[6],[]]");
  EXPECT_EQ(shrunk(rules, start, [&](const Value& input) { return contains(text_of(rules, input), "pop"); }),
            "[\"S\",\"push\",\"pop\"]\n[[],[0],[]]\n");
}

}  // namespace
}  // namespace umpire::inputs
