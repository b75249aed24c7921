#include "similarity/token_runs.hpp"

#include <gtest/gtest.h>

#include "language/recipe.hpp"

namespace umpire {
namespace {

std::string spaced_tokens(const std::string& language, const std::string& source) {
  Strings texts;
  for (const Token& token : tokens_of(source, lexicon_of(language))) texts.emplace_back(token.text);
  return join(texts, " ¦ ");
}

std::set<uint64_t> run_set(const std::string& language, const std::string& source) {
  std::set<uint64_t> hashes;
  for (const TokenRun& run : token_runs_of(source, lexicon_of(language))) hashes.insert(run.hash);
  return hashes;
}

}  // namespace

TEST(Lexer, EveryBuiltInLanguageHasItsOwnEntry) {
  for (const Recipe* recipe : languages()) EXPECT_TRUE(has(lexicon_of(recipe->id).languages, recipe->id)) << recipe->id;
}

TEST(Lexer, TellsCommentsFromWhatOnlyLooksLikeThem) {
  const std::vector<std::array<std::string, 3>> table = {
      {"cpp", "#include <a>\nR\"x(a)\" // b)x\" 1'000 '\"' // c \\\n d", "R\"x(a)\" // b)x\" ¦ 1'000 ¦ '\"'"},
      {"java", "a = \"\"\"\n// \"b\"\"\"; /* c */", "a ¦ = ¦ \"\"\"\n// \"b\"\"\" ¦ ;"},
      {"csharp", "@\"a\\\" + b // c", "@\"a\\\" ¦ + ¦ b"},
      {"javascript", "a = /[/*]/g; b / c // d /", "a ¦ = ¦ /[/*]/g ¦ ; ¦ b ¦ / ¦ c"},
      {"go", "a := `\\` // b", "a ¦ := ¦ `\\`"},
      {"kotlin", "a /* b /* c */ d */ \"${f(\"x\")}\"", "a ¦ \"${f(\"x\")}\""},
      {"rust", "f<'a>('b', r#\"c\"d\"#, 0..9)", "f ¦ < ¦ ' ¦ a ¦ > ¦ ( ¦ 'b' ¦ , ¦ r#\"c\"d\"# ¦ , ¦ 0 ¦ .. ¦ 9 ¦ )"},
      {"python3", "합 = f'#{a}' // 1e-3 # b", "합 ¦ = ¦ f'#{a}' ¦ / ¦ / ¦ 1e-3"},
      {"c", "a /* unfinished", "a"}};
  for (const auto& [language, source, tokens] : table) EXPECT_EQ(spaced_tokens(language, source), tokens);
}

TEST(TokenRuns, AreUnmovedByNamesCommentsLayoutAndOrder) {
  const std::vector<std::array<std::string, 3>> table = {
      {"python3", "import re\ndef f(a):\n    if a: return [1, 2]\ndef g(b):\n    b.own = f'{b}!'\n    b.sort()\n",
       "def 둘(x):  # new\n  '''Words.'''\n  x.mine = f\"{x}!\"; x.sort()\n\ndef h(sum):\n  if sum:\n    return "
       "[\n1,\n2,\n]\n"},
      {"c", "int f(int a) { if (a) return 1; else return 2; } int g() { return p.x; } int x;",
       "int y;\nint one()\n{\n  return q.y; /* new */\n}\nint two(int n) {\n  if (n) {\n return 1; } else { return 2; "
       "} }"},
      {"javascript", "const a = b.map(c => c + 1).length; if (a) go(a);",
       "const x = y\n  .map(z =>\n z + 1)\n  .length\nif (x) {\n  run(x)\n}"},
      {"go", "func f(a int) int { a++; return a }", "func g(b int) int {\n\tb++\n\treturn b\n}"}};
  for (const auto& [language, original, disguised] : table) {
    EXPECT_EQ(run_set(language, original), run_set(language, disguised)) << language;
    EXPECT_NE(run_set(language, original), run_set(language, replace_all(original, "(", "(7 * "))) << language;
  }
}

}  // namespace umpire
