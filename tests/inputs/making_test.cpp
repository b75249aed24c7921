#include "declared.hpp"
#include "inputs/generate/enumerator.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/generate/random.hpp"
#include "inputs/shrink/shrink.hpp"

namespace umpire::inputs {
namespace {

Strings every_input(const Rules& rules) {
  Strings texts;
  Enumerator enumerator(rules);
  while (const std::optional<Value> input = enumerator.next(SIZE_MAX)) texts.push_back(text_of(rules, *input));
  EXPECT_FALSE(enumerator.was_cut());
  return texts;
}

TEST(Enumerator, CountsWhatCombinatoricsSays) {
  const std::vector<std::tuple<std::string, std::string, size_t>> spaces = {
      {"(string s)", "s matches ((10|[0-9])[SDT][*#]?){2}", 99 * 99},
      {"(string s)", "s matches (a|ab)(b|bb)?", 4},
      {"(int[] p)", "len(p) <= 5\npermutation(p)", 1 + 1 + 2 + 6 + 24 + 120},
      {"(int[] a)", "1 <= a[i] <= 10\na[i] < a[i+1]", 1024},
      {"(int[] a)", "len(a) == 4\n1 <= a[i] <= 5\nsorted(a)", 70},
      {"(int[] a)", "1 <= a[i]\nsum(a) == 8", 128},
      {"(int[] a)", "1 <= a[i]\nsum(a) == 10\na[i] >= a[i+1]", 42},
      {"(int n, int[][] e)", "n == 4\ntree(n, e)\ne[i][0] < e[i][1]\nsorted(e)", 16},
      {"n m|m: u v", "n == 4\nsimple(n, u, v)\nconnected(n, u, v)\nu < v\nm <= 4", 16 * 6 + 15 * 24},
      {"(int[][] g)", "len(g) == 3\ng[i][j] in [0, 1]\ng[i][j] == g[j][i]", 64},
      {"(string[] w)", "w[i] matches [ab]{1,2}\ndistinct(w)\nsorted(w)", 64},
      {"(int a, int b, int c)", "1 <= a < b < c <= 30\na^2 + b^2 == c^2", 11},
      {"(int a, int b)", "0 <= a, b <= 9\na == 0 or b == 0", 19},
      {"(int[] a)", "len(a) == 5\n0 <= a[i] <= 2\ncount(a[i] == 2) == 2", 10 * 8},
      {"(string[] g)", "len(g) == 2\ng[i] matches [.#S]{2}\ncount(g[i][j] == 'S') == 1", 4 * 8},
      {"op x", "op in ['in', 'out']\n0 <= x <= 4\nif op == 'out' then x == 0", 6},
      {"(int k, bool b)", "-100 <= k <= 100\nk % 25 == 0", 18},
      {"t|t: n; a[n]", "1 <= t\n1 <= n\nsum(n) <= 3\n0 <= a <= 1", 2 + 2 * 4 + 4 * 8},
  };
  for (const auto& [shape, text, count] : spaces) {
    const Rules rules = declared(shape, text);
    const Strings all = every_input(rules);
    EXPECT_EQ(std::pair(all.size(), std::set(all.begin(), all.end()).size()), std::pair(count, count)) << text;
    EXPECT_NEAR(survey(rules).count / count, 1, 0.7) << text;
  }
}

/// Narrowing a domain too far would lose inputs without a sign, so it is held against the checker, which narrows
/// nothing.
TEST(Enumerator, MissesNothingThatRandomRulesAllow) {
  const std::string box = "len(a) <= 3\nlen(b) <= 1\n-1 <= a[i] <= 1\n0 <= b[i] <= 1\n-1 <= n <= 2\n";
  const std::string shape = "(int[] a, int n, int[] b)";
  const Strings everything = every_input(declared(shape, box));
  const Strings atoms = {"n",          "n",      "a[i]",      "a[i]",   "a[j]",   "b[i]",   "b[j]",   "a[0]",
                         "a[i+1]",     "a[n]",   "a[-1]",     "len(a)", "len(b)", "sum(a)", "min(a)", "max(b)",
                         "sum(a * a)", "abs(n)", "min(n, 1)", "0",      "1",      "2",      "-1",     "0.5"};
  const Strings signs = {"+", "-", "*", "/", "%", "^"};
  const Strings relations = {"<", "<=", "==", "!=", ">=", ">"};
  const Strings calls = {"distinct(a)",  "sorted(a)",       "permutation(b)", "distinct(a, b)",
                         "n in [-1, 2]", "a[i] in [-1, 1]", "a[i] > a[i+1]"};
  Random random(1);
  const auto any_of = [&](const Strings& choices) { return choices[random.below(choices.size())]; };
  const auto term = [&] {
    std::string text = any_of(atoms);
    if (random.one_in(2)) text = "(" + text + ") " + any_of(signs);
    return text.starts_with('(') ? text + " " + any_of(atoms) : text;
  };
  const auto relation = [&] {
    std::string text = term();
    text += " " + any_of(relations) + " ";
    return text + term();
  };
  size_t compared = 0;
  for (int round = 0; round < 150; ++round) {
    std::string extra;
    for (size_t count = 1 + random.below(2); count > 0; --count) {
      std::string rule = relation();
      if (random.one_in(3)) {
        const std::string other = relation();
        rule = random.one_in(3)   ? "if " + rule + " then " + other
               : random.one_in(2) ? "count(" + rule + ") == 1"
                                  : rule + " or " + other;
      }
      extra += (random.one_in(5) ? any_of(calls) : rule) + "\n";
    }
    std::optional<Rules> rules;
    try {
      rules = declared(shape, box + extra);
    } catch (const std::runtime_error&) {
      continue;
    }
    std::multiset<std::string> expected;
    for (const std::string& input : everything) {
      if (!fault_in(*rules, input)) expected.insert(input);
    }
    const Strings listed = every_input(*rules);
    EXPECT_EQ(std::multiset(listed.begin(), listed.end()), expected) << extra;
    compared += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(compared, 100U);
}

TEST(Survey, NamesWhatIsUnboundedAndKnowsAVastSpace) {
  EXPECT_EQ(survey(declared("(int[] a)", "0 <= a[i] <= 1")).unbounded, "len(a)");
  EXPECT_EQ(survey(declared("(int[] a)", "1 <= len(a) <= 3\n0 <= a[i]")).unbounded, "a[i]");
  EXPECT_EQ(survey(declared("(string s)", "len(s) == 1")).unbounded, "s[i]");
  EXPECT_TRUE(survey(declared("(double x)", "0 <= x <= 1")).is_real);
  EXPECT_EQ(survey(declared("(double x)", "x in [0.5, 1]")).count, 2);
  EXPECT_GT(survey(declared("n|n - 1: u v", "1 <= n <= 10^5\ntree(n, u, v)")).count, 1e12);
}

TEST(Generator, MakesAValidInputInEveryStyle) {
  std::vector<Style> styles = boundary_styles(kHuge);
  for (size_t i = 0; i < 24; ++i) styles.push_back(growing_style(i, 24, 20, kHuge));
  for (const Style& style : largest_styles(40)) styles.push_back(style);
  for (const auto& [shape, text] : usual_declarations()) {
    const Rules rules = declared(shape, text);
    Generator generator(rules);
    std::set<std::string> different;
    for (size_t seed = 0; seed < styles.size(); ++seed) {
      const std::optional<Generated> made = generator.make(styles[seed], seed);
      ASSERT_TRUE(made) << text << "\nstyle " << seed;
      const Value input = made.value_or(Generated{}).input;
      const std::string written = text_of(rules, input);
      EXPECT_EQ(fault_text(rules, written), "") << text << written;
      EXPECT_EQ(value_in(rules, written), input) << text << written;
      different.insert(written);
    }
    EXPECT_GT(different.size(), styles.size() / 3) << text;
    EXPECT_EQ(Generator(rules).make(styles.back(), 7).value_or(Generated{}).input,
              generator.make(styles.back(), 7).value_or(Generated{}).input);
  }
}

TEST(Generator, GrowsAListedLengthByItsValue) {
  const Rules rules = declared("(int[] a)", "len(a) in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048]");
  const auto made = [&](size_t length) {
    return Generator(rules).make(largest_styles(length)[0], 1).value_or(Generated{});
  };
  EXPECT_EQ(bulk_of(rules, made(10).input).items, 16U);
  EXPECT_FALSE(made(1000).is_full_size);
  EXPECT_TRUE(made(3000).is_full_size);
}

TEST(Generator, ReachesTheLargestThatTheRulesAllow) {
  const std::vector<std::tuple<std::string, std::string, size_t>> spaces = {
      {"(int[] a)", "len(a) <= 10^5\n1 <= a[i] <= 700\ndistinct(a)", 700},
      {"(int[] a)", "1 <= a[i] <= 9\nsum(a) <= 500", 500},
      {"(int[][] g)", "len(g) == len(g[i]) == 3", 12},
      {"n|n: a[i+1]", "n <= 30", 1 + 30 + 465},
      {"n m|m: u v", "n <= 30\nsimple(n, u, v)", 2 + 2 * 435},
      {"(int n, int[][] e)", "n <= 800\ntree(n, e)\ne[i][0] < e[i][1]", 1 + 3 * 799},
      {"(string[] w)", "len(w) <= 10^5\nw[i] matches [ab]{2}\ndistinct(w)", 4 * 3},
  };
  for (const auto& [shape, text, items] : spaces) {
    const Rules rules = declared(shape, text);
    const std::optional<Generated> made = Generator(rules).make(largest_styles(1000)[0], 1);
    ASSERT_TRUE(made) << text;
    EXPECT_EQ(bulk_of(rules, made.value_or(Generated{}).input).items, items) << text;
    EXPECT_FALSE(made.value_or(Generated{}).could_grow) << text;
  }
}

TEST(Generator, GivesATotalToOneTestAndSharesItAmongMany) {
  const Rules rules = declared("t|t: n; a[n]", "1 <= t <= 100\n1 <= n\nsum(n) <= 500\na == 0");
  std::set<std::pair<Number, Number>> counts;
  for (const Style& style : largest_styles(1000)) {
    const Value input = Generator(rules).make(style, 1).value_or(Generated{}).input;
    counts.emplace(input.items.at(0).number, input.items.at(1).items.at(0).number);
  }
  EXPECT_EQ(counts, (std::set<std::pair<Number, Number>>{{1, 500}, {100, 401}, {100, 5}}));
}

TEST(Generator, BoundariesReachBothEndsOfARange) {
  const Rules rules = declared("(long[] a)", "len(a) <= 9\n-10^18 <= a[i] <= 10^18");
  std::set<std::string> made;
  for (const Style& style : boundary_styles(kHuge))
    made.insert(text_of(rules, Generator(rules).make(style, 1).value_or(Generated{}).input));
  for (const char* wanted : {"[]\n", "[-1000000000000000000]\n", "[1000000000000000000,1000000000000000000]\n"})
    EXPECT_TRUE(made.contains(wanted)) << wanted;
}

}  // namespace
}  // namespace umpire::inputs
