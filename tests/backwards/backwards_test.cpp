#include <gmock/gmock.h>

#include "language/recipes/cpp/backwards/orders.hpp"

namespace backwards {
namespace {

using testing::ElementsAre;
using Numbers = std::vector<int64_t>;

/// Reads a number, and the space or the line's end after it.
int64_t number_at(ValidatorRun& run, uint64_t place, Int least, Int most, char after = '\n') {
  const auto value = static_cast<int64_t>(run.number(place, least, most));
  run.separator(after);
  return value;
}

std::string line_at(ValidatorRun& run, uint64_t place, const std::string& pattern) {
  std::string text = run.token(place, pattern, "\n");
  run.separator('\n');
  return text;
}

Numbers numbers_in(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<int64_t>(words), {}};
}

/// A maker for a validator that is written against `ValidatorRun`.
struct Reversed {
  explicit Reversed(const std::function<void(ValidatorRun&)>& validator, const std::vector<std::string>& known = {},
                    MakerOptions options = {1 << 20})
      : runner([=](ValidatorRun& run) { return validator(run), true; }), maker(runner, known, options) {}

  Made large(Look look = Look::random) { return maker.large(1, look, kTop).value_or(Made{}); }
  Numbers small(uint64_t seed) { return numbers_in(maker.small(seed, 4).value_or(Made{}).text); }

  Runner runner;
  Maker maker;
};

void any_array(ValidatorRun& run) {
  for (int64_t left = number_at(run, 1, 1, 5000); left > 0; --left) number_at(run, 2, -99, 99'999);
}

TEST(Backwards, TheFirstSmallInputsAreTheBoundaries) {
  Reversed reversed(any_array);
  EXPECT_THAT(reversed.small(0), ElementsAre(1, -99));
  EXPECT_EQ(reversed.small(1).back(), 99'999);
  EXPECT_EQ(reversed.small(7), Reversed(any_array).small(7));
}

TEST(Backwards, ALargeInputHasItsLook) {
  Reversed reversed(any_array);
  const Made made = reversed.large(Look::descending);
  const Numbers numbers = numbers_in(made.text);
  ASSERT_EQ(numbers.size(), 5001U);
  EXPECT_TRUE(made.is_largest);
  EXPECT_TRUE(std::is_sorted(numbers.rbegin(), numbers.rend() - 1));
  EXPECT_GT(numbers[1], numbers.back());
}

TEST(Backwards, ItFindsAPermutationWhoseLengthIsEven) {
  const Numbers numbers = numbers_in(Reversed([](ValidatorRun& run) {
                                       const int64_t count = number_at(run, 1, 2, 3001);
                                       run.require(count % 2 == 0);
                                       std::set<int64_t> seen;
                                       for (int64_t i = 0; i < count; ++i) seen.insert(number_at(run, 2, 1, count));
                                       for (auto i = static_cast<int64_t>(seen.size()); i < count; ++i)
                                         run.require(false);
                                     })
                                         .large()
                                         .text);
  ASSERT_GT(numbers.size(), 2700U);
  EXPECT_EQ(numbers[0] % 2, 0);
  EXPECT_EQ(std::set(numbers.begin() + 1, numbers.end()).size(), static_cast<size_t>(numbers[0]));
}

TEST(Backwards, ItFindsATreeAndAPath) {
  Reversed reversed([](ValidatorRun& run) {
    std::vector<int64_t> parents(number_at(run, 1, 2, 2000) + 1);
    const auto root_of = [&](int64_t vertex) {
      while (parents[vertex] != 0) vertex = parents[vertex];
      return vertex;
    };
    for (size_t i = 2; i < parents.size(); ++i) {
      const int64_t one = root_of(number_at(run, 2, 1, parents.size() - 1, ' '));
      const int64_t other = root_of(number_at(run, 3, 1, parents.size() - 1));
      run.require(one != other);
      if (one != other) parents[other] = one;
    }
  });
  const Numbers tree = numbers_in(reversed.large().text);
  ASSERT_EQ(tree.size(), 3999U);
  EXPECT_EQ(std::set(tree.begin() + 1, tree.end()).size(), 2000U);
  EXPECT_THAT(reversed.large(Look::ascending).text, testing::EndsWith("\n1998 1999\n1999 2000\n"));
}

TEST(Backwards, AChainIsOnePathOfTheHeaviestEdgesFromEndToEnd) {
  Reversed reversed([](ValidatorRun& run) {
    const int64_t vertices = number_at(run, 1, 1, 4);
    for (int64_t left = number_at(run, 2, 1, 900); left > 0; --left) {
      number_at(run, 3, 1, vertices, ' ');
      number_at(run, 4, 1, vertices, ' ');
      number_at(run, 5, 0, 99);
    }
    number_at(run, 6, 1, vertices, ' ');
    number_at(run, 7, 1, vertices);
  });
  EXPECT_EQ(reversed.large(Look::chain).text, "4\n3\n1 2 99\n2 3 99\n3 4 99\n1 4\n");
  EXPECT_EQ(Reversed(any_array).large(Look::chain).text, "");
}

TEST(Backwards, AKnownInputShowsAGridsWidthAndItsOneStart) {
  const auto grid = [](ValidatorRun& run) {
    const int64_t height = number_at(run, 1, 1, 60, ' ');
    const int64_t width = number_at(run, 2, 1, 70);
    std::string cells;
    for (int64_t i = 0; i < height; ++i) {
      cells += line_at(run, 3, "[.#S]+");
      run.require(static_cast<int64_t>(cells.size()) == (i + 1) * width);
    }
    run.require(std::count(cells.begin(), cells.end(), 'S') == 1);
  };
  const std::string text = Reversed(grid, {"2 3\n.#S\n#..\n"}).large().text;
  EXPECT_THAT(text, testing::StartsWith("60 70\n"));
  EXPECT_EQ(text.size(), 6 + 60 * 71U);
  EXPECT_EQ(std::count(text.begin(), text.end(), 'S'), 1);
}

TEST(Backwards, BalancedBracketsGrowBeyondTheKnownOnes) {
  const auto balanced = [](ValidatorRun& run) {
    int64_t depth = 0;
    for (const char bracket : line_at(run, 1, "[()]{2,5000}")) run.require((depth += bracket == '(' ? 1 : -1) >= 0);
    run.require(depth == 0);
  };
  EXPECT_EQ(Reversed(balanced, {"(())\n", "()()\n"}).large(Look::ascending).text.size(), 5001U);
}

TEST(Backwards, AnInputEndsAsAKnownOneDoes) {
  const auto until_zero = [](ValidatorRun& run) {
    for (int64_t count = 0; (count = number_at(run, 1, 0, 900)) != 0;) {
      while (count-- > 0) number_at(run, 2, 5, 9);
    }
  };
  const Numbers numbers = numbers_in(Reversed(until_zero, {"1\n5\n0\n"}).large().text);
  ASSERT_EQ(numbers.size(), 902U);
  EXPECT_EQ(numbers.back(), 0);
}

TEST(Backwards, TestsShareATotalAndARoundCountOfThemMayBeDoubted) {
  const auto tests = [](ValidatorRun& run) {
    int64_t total = 0;
    for (int64_t left = number_at(run, 1, 1, 100'000); left > 0; --left) {
      int64_t count = number_at(run, 2, 1, 2000);
      run.require((total += count) <= 2000);
      while (count-- > 0) number_at(run, 3, 0, 9);
    }
  };
  EXPECT_THAT(Reversed(tests).large().text, testing::StartsWith("1\n2000\n"));
  EXPECT_GT(numbers_in(Reversed(tests).large(Look::many_tests).text).at(0), 200);
  EXPECT_LT(numbers_in(Reversed(tests, {}, {1 << 20, true}).large(Look::many_tests).text).at(0), 30);
}

TEST(Backwards, ALengthThatNothingBoundsStaysModestAndIsNotTheLargest) {
  const Made made = Reversed([](ValidatorRun& run) { line_at(run, 1, "[a-z]+"); }).large();
  EXPECT_THAT(made.text.size(), testing::AllOf(testing::Gt(1U), testing::Lt(30U)));
  EXPECT_FALSE(made.is_largest);
}

TEST(Backwards, AnInputThatStaysSmallForWantOfLuckIsNotTheLargest) {
  const Made made = Reversed([](ValidatorRun& run) {
                      for (int64_t left = number_at(run, 1, 1, 1000); left > 0; --left)
                        run.require(number_at(run, 2, 0, 1'000'000) == (left - 1) * 7919 % 1000);
                    }).large();
  EXPECT_THAT(made.text.size(), testing::AllOf(testing::Gt(1U), testing::Lt(100U)));
  EXPECT_FALSE(made.is_largest);
}

TEST(Backwards, AValidatorThatTakesNothingGivesNothing) {
  std::istringstream orders("1000 0 0\nsmall 1 4\nlarge 1 9 0\n");
  std::ostringstream inputs;
  fill_orders(orders, inputs, [](ValidatorRun& run) { return number_at(run, 1, 1, 9) == 0; });
  EXPECT_EQ(inputs.str(), "0 0\n0 0\n");
}

TEST(Backwards, PatternsAreReadAsTestlibReadsThem) {
  std::vector<std::string> spelled;
  for (const Alternative& repeats : alternatives_of("-? [a-c\\ -]{2,3}(x|\\|+)|[^ -z]")) {
    spelled.emplace_back();
    for (const auto& [characters, fewest, most] : repeats)
      spelled.back() += characters.substr(0, 5) + std::to_string(fewest) + std::to_string(std::min<int64_t>(most, 9));
  }
  EXPECT_THAT(spelled, ElementsAre("-01 -abc23x11", "-01 -abc23|19", " !\"#$11"));
}

TEST(Backwards, ShufflingLosesNoNumber) {
  for (const int64_t count : {1, 2, 7, 64, 1000}) {
    std::set<int64_t> seen;
    for (int64_t i = 0; i < count; ++i) seen.insert(shuffled(i, count, mixed(count, 1)));
    EXPECT_EQ(static_cast<int64_t>(seen.size()), count);
    EXPECT_EQ(*seen.rbegin(), count - 1);
  }
}

}  // namespace
}  // namespace backwards
