#include "language/values.hpp"

#include <gtest/gtest.h>

#include <random>

#include "language/declaration.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

std::string random_literal(const Type& type, std::mt19937_64& random) {
  if (type.depth > 0) {
    Strings items(random() % 4);
    for (std::string& item : items) item = random_literal({type.scalar, type.depth - 1}, random);
    return "[ " + join(items, " , ") + "]";
  }
  if (type.scalar == "bool") return random() % 2 == 0 ? "true" : "false";
  if (type.scalar == "int") return std::to_string(static_cast<int32_t>(random()));
  if (type.scalar != "string")
    return std::to_string(static_cast<int64_t>(random())) + (type.scalar == "double" ? "e-9" : "");
  const Strings pieces = {"\"", "\\", "\n", "가", "😀", " ", ",", "]"};
  return json_quoted(pieces[random() % pieces.size()] + pieces[random() % pieces.size()]);
}

TEST(Values, SurviveARoundTripThroughTheirLine) {
  std::mt19937_64 random(7);
  const Strings scalars = {"int", "long", "double", "bool", "string"};
  for (int round = 0; round < 1000; ++round) {
    const Type type{scalars[random() % scalars.size()], 1 + random() % 3};
    const std::string literal = random_literal(type, random);
    const std::string line = value_line(type, literal, false).value_or("refused");
    EXPECT_FALSE(contains(line, "\n"));
    EXPECT_EQ(same_value(type, literal, line, std::equal_to<>()), true) << literal;
  }
}

TEST(Values, LargeIntegersAreNeverRoundedIntoEquality) {
  EXPECT_EQ(same_value({"long", 0}, "9007199254740993", "9007199254740992", std::equal_to<>()), false);
  EXPECT_EQ(same_value({"int", 1}, "[37]", "[37.0]", std::equal_to<>()), true);
  EXPECT_FALSE(value_line({"int", 0}, "2147483648", true));
}

TEST(Signatures, AreFoundInAnyLanguagesStarter) {
  const auto spelt = [](const std::string& starter) {
    const Declaration found = parse_declaration(starter);
    std::string text = found.name;
    for (const auto& value : found.parameters)
      text += " " + value.name + ":" + parse_type(value.spelling).value_or(Type{"?"}).name();
    return text + " " + parse_type(found.result.spelling).value_or(Type{"?"}).name();
  };
  EXPECT_EQ(spelt("def f(self, a: List[List[str]], k: int) -> list[int]:"), "f a:string[][] k:int int[]");
  EXPECT_EQ(spelt("def solution(a, k):"), "solution a:? k:? ?");
  EXPECT_EQ(spelt("var f = function(a) {"), "f a:? ?");
  EXPECT_EQ(spelt("const f = (a, b) => {"), "f a:? b:? ?");
  EXPECT_EQ(spelt("public List<List<Integer>> f(char[][] g, List<String> w) {"), "f g:char[][] w:string[] int[][]");
  EXPECT_EQ(spelt("public long solution(int[,] g)"), "solution g:int[][] long");
  EXPECT_EQ(spelt("char* solution(int a[], size_t a_len, const char* s) {"), "solution a:int[] s:string string");
  EXPECT_EQ(spelt("bool f(const std::vector<std::vector<char>> &g);"), "f g:char[][] bool");
  EXPECT_EQ(spelt("func solution(_ a:[[Int]], _ n:Int64) -> [String] {"), "solution a:int[][] n:long string[]");
  EXPECT_THROW(parse_declaration("int f(TreeNode* root)"), UserError);
}

TEST(Signatures, TakeEachLanguagesSpelling) {
  const Signature signature = parse_signature("vector<long long> solution(String[] names, vector<vector<int>> grid)");
  EXPECT_EQ(
      signature.returns.name() + " " + signature.parameters[0].type.name() + " " + signature.parameters[1].type.name(),
      "long[] string[] int[][]");
  EXPECT_THROW(parse_signature("int solution(Map m)"), UserError);
}

}  // namespace
}  // namespace umpire
