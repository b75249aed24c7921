#include <gtest/gtest.h>

#include <random>

#include "../typed.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "task/declaration.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

std::string random_literal(const Type& type, std::mt19937_64& random) {
  if (type.is_array()) {
    Strings items(random() % 4);
    for (std::string& item : items) item = random_literal(type.item(), random);
    return "[ " + join(items, " , ") + "]";
  }
  if (type.name() == "bool") return random() % 2 == 0 ? "true" : "false";
  if (type.name() == "int") return std::to_string(static_cast<int32_t>(random()));
  if (type.name() != "string")
    return std::to_string(static_cast<int64_t>(random())) + (type.name() == "double" ? "e-9" : "");
  const Strings pieces = {"\"", "\\", "\n", "가", "😀", " ", ",", "]"};
  return json_quoted(pieces[random() % pieces.size()] + pieces[random() % pieces.size()]);
}

TEST(Values, SurviveARoundTripThroughTheirLine) {
  std::mt19937_64 random(7);
  const Strings scalars = {"int", "long", "double", "bool", "string"};
  for (int round = 0; round < 1000; ++round) {
    const std::string& leaf = scalars[random() % scalars.size()];
    const Type type = typed(leaf, 1 + random() % 3);
    const std::string literal = random_literal(type, random);
    const std::string line = value_line(type, literal, false).value_or("refused");
    EXPECT_FALSE(contains(line, "\n"));
    EXPECT_EQ(same_value(type, literal, line, std::equal_to<>()), true) << literal;
  }
}

TEST(Values, LargeIntegersAreNeverRoundedIntoEquality) {
  EXPECT_EQ(same_value(typed("long", 0), "9007199254740993", "9007199254740992", std::equal_to<>()), false);
  EXPECT_EQ(same_value(typed("int", 1), "[37]", "[37.0]", std::equal_to<>()), true);
  EXPECT_FALSE(value_line(typed("int", 0), "2147483648", true));
}

std::string name_of(const std::string& spelling) {
  const std::optional<Type> type = parse_type(spelling);
  return type ? type->name() : "?";
}

TEST(Signatures, AreFoundInAnyLanguagesStarter) {
  const auto spelt = [](const std::string& starter) {
    const Declaration found = parse_declaration(starter);
    std::string text = found.name;
    for (const auto& value : found.parameters) text += " " + value.name + ":" + name_of(value.spelling);
    return text + " " + name_of(found.result.spelling);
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
  EXPECT_THROW(parse_declaration("int f(Node* root)"), UserError);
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
