#include "verify/mutants.hpp"

#include <algorithm>

#include "similarity/lexer.hpp"
#include "support/encoding.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

/// Of a line, on either side of a change.
constexpr size_t kContextBytes = 24;

struct MutationRule {
  Pattern pattern;
  std::string replacement;
};

std::vector<MutationRule> mutation_rules(const std::string& language) {
  std::vector<MutationRule> rules;
  const Yaml file = Yaml::load(resource("recipes") / "mutations.yaml");
  for (const Yaml& entry : file.items()) {
    const Strings languages = entry["languages"].texts();
    if (!languages.empty() && !has(languages, language)) continue;
    for (const Yaml& change : entry["changes"].items())
      rules.push_back({Pattern(R"(\A(?:)" + change.texts().at(0) + ")"), change.texts().at(1)});
  }
  return rules;
}

/// If `<` opens the arguments of a generic type: the place of the `>` that closes them. Else 0.
size_t end_of_type_arguments(std::span<const Token> tokens) {
  size_t depth = 0;
  for (size_t i = 0; i < tokens.size() && tokens[0].text == "<"; ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "<") ++depth;
    if (text == ">" && --depth == 0) return i;
    const bool fits_a_type =
        tokens[i].kind != Token::Kind::sign || has({"<", ">", "::", ",", "*", "[", "]", "."}, text);
    if (!fits_a_type || tokens[i].starts_line || has({"and", "or", "if", "else"}, text)) break;
  }
  return 0;
}

/// Without those that only look like a comparison, and without what is no code of the author's.
std::vector<Token> mutable_tokens(std::string_view source, const Lexicon& lexicon) {
  const std::vector<Token> tokens = tokens_of(source, lexicon);
  std::vector<bool> is_fixed(tokens.size());
  bool is_import = false;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    // `using wide = long long;` imports nothing.
    if (token.starts_line) is_import = has(lexicon.imports, token.text);
    if (token.text == "=") is_import = false;
    const bool starts_shift = (token.text == "<" || token.text == ">") && i + 1 < tokens.size() &&
                              tokens[i + 1].text.data() == token.text.data() + 1 &&
                              tokens[i + 1].text[0] == token.text[0];
    if (starts_shift) is_fixed[i] = is_fixed[i + 1] = true;
    if (const size_t end = end_of_type_arguments(std::span(tokens).subspan(i))) is_fixed[i] = is_fixed[i + end] = true;
    if (is_import || token.kind == Token::Kind::string) is_fixed[i] = true;
  }
  std::vector<Token> kept;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (!is_fixed[i]) kept.push_back(tokens[i]);
  }
  return kept;
}

}  // namespace

size_t Mutation::line_in(std::string_view source) const {
  return 1 + static_cast<size_t>(std::ranges::count(source.substr(0, begin), '\n'));
}

std::string Mutation::description(std::string_view source) const {
  std::string_view before = source.substr(0, begin);
  before.remove_prefix(before.rfind('\n') + 1);
  std::string_view after = source.substr(begin + length);
  after = after.substr(0, after.find('\n'));
  // At a space, so that no character is cut in two.
  if (before.size() > kContextBytes)
    before.remove_prefix(std::min(before.find(' ', before.size() - kContextBytes), before.size()));
  after = after.substr(0, after.find(' ', kContextBytes));
  const auto quoted_with = [&](std::string_view middle) {
    return "`" + std::string(trim(std::string(before).append(middle).append(after))) + "`";
  };
  return quoted_with(source.substr(begin, length)) + " → " + quoted_with(replacement);
}

std::vector<Mutation> mutations_of(std::string_view source, const std::string& language) {
  const std::vector<MutationRule> rules = mutation_rules(language);
  const std::vector<Token> tokens = mutable_tokens(source, lexicon_of(language));
  std::set<size_t> ends;
  for (const Token& token : tokens_of(source, lexicon_of(language))) ends.insert(end_in(source, token.text));
  std::vector<Mutation> mutations;
  // `std::fill(…)` must not be found again at `fill`.
  std::vector<size_t> rule_ends(rules.size());
  for (const Token& token : tokens) {
    const size_t begin = end_in(source, token.text) - token.text.size();
    for (size_t i = 0; i < rules.size(); ++i) {
      const std::vector<std::string_view> found = rules[i].pattern.find(source.substr(begin));
      if (found.empty() || begin < rule_ends[i] || !ends.contains(begin + found[0].size())) continue;
      rule_ends[i] = begin + found[0].size();
      mutations.push_back({begin, found[0].size(), replace_all(rules[i].replacement, "\\0", std::string(found[0]))});
    }
  }
  return mutations;
}

}  // namespace umpire
