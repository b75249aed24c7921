#include "similarity/lexer.hpp"

#include <algorithm>

#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

Pattern at_start(const std::string& expression) {
  return expression.empty() ? Pattern() : Pattern(R"(\A(?:)" + expression + ")");
}

Lexicon lexicon_in(const Yaml& entry) {
  Strings fence = entry["fenced_string"].texts();
  fence.resize(2);
  const std::string statements = entry["statements"].one_of({"semicolons", "lines", "indentation"}, "lines");
  const Strings words = words_of(entry["words"].text());
  const Strings functions = words_of(entry["functions"].text());
  return {entry["languages"].texts(),
          at_start(entry["comment"].text()),
          at_start(entry["string"].text()),
          entry["nested_comment"].texts(),
          at_start(fence[0]),
          fence[1],
          at_start(entry["after_operator"].text()),
          statements != "semicolons",
          statements != "indentation",
          words_of(entry["imports"].text()),
          {words.begin(), words.end()},
          {functions.begin(), functions.end()},
          entry["any_case"].flag(false)};
}

size_t matched_length(const Pattern& pattern, std::string_view text) {
  const auto found = pattern.find(text);
  return found.empty() ? 0 : found[0].size();
}

size_t comment_length(std::string_view text, const Lexicon& lexicon) {
  const Strings& nested = lexicon.nested_comment;
  if (nested.empty() || !text.starts_with(nested[0])) return matched_length(lexicon.comment, text);
  size_t at = nested[0].size();
  for (int depth = 1; depth > 0 && at < text.size();) {
    const bool opens = text.substr(at).starts_with(nested[0]);
    const bool closes = text.substr(at).starts_with(nested[1]);
    depth += opens ? 1 : closes ? -1 : 0;
    at += opens ? nested[0].size() : closes ? nested[1].size() : 1;
  }
  return at;
}

size_t string_length(std::string_view text, const Lexicon& lexicon, bool is_value_due) {
  if (const auto fence = lexicon.fence_opening.find(text); !fence.empty()) {
    const std::string closing = replace_all(lexicon.fence_closing, "{}", fence[1]);
    const size_t end = text.find(closing, fence[0].size());
    return end == std::string_view::npos ? text.size() : end + closing.size();
  }
  const size_t length = matched_length(lexicon.string, text);
  return length == 0 && is_value_due ? matched_length(lexicon.after_operator, text) : length;
}

Token first_token(std::string_view text, const Lexicon& lexicon, bool is_value_due) {
  static const Pattern name = at_start(R"([\pL_$][\pL\pN\pM_$]*)");
  static const Pattern number = at_start(R"(\d(?:[eE][-+]\d|\w|[.']\d)*)");
  static const Pattern sign = at_start(R"(\+\+|--|&&|\|\||->|=>|::|\.\.\.?|[-+*/%&|^<>=!:]==?|(?s:.))");
  if (const size_t length = string_length(text, lexicon, is_value_due))
    return {Token::Kind::string, text.substr(0, length)};
  if (const size_t length = matched_length(name, text)) {
    const std::string_view spelled = text.substr(0, length);
    return {lexicon.words.contains(spelled) ? Token::Kind::word : Token::Kind::name, spelled};
  }
  if (const size_t length = matched_length(number, text)) return {Token::Kind::number, text.substr(0, length)};
  return {Token::Kind::sign, text.substr(0, std::max<size_t>(matched_length(sign, text), 1))};
}

bool leaves_value_due(const Token& token) {
  return token.kind == Token::Kind::sign ? !has({")", "]", "}", "++", "--"}, token.text) : token.text == "return";
}

}  // namespace

const Lexicon& lexicon_of(const std::string& language) {
  static const std::vector<Lexicon> all = [] {
    std::vector<Lexicon> read;
    const Yaml file = Yaml::load(resource("recipes") / "tokens.yaml");
    for (const Yaml& entry : file.items()) read.push_back(lexicon_in(entry));
    return read;
  }();
  return *std::find_if(all.begin(), all.end() - 1, [&](const Lexicon& one) { return has(one.languages, language); });
}

std::vector<Token> tokens_of(std::string_view source, const Lexicon& lexicon) {
  std::vector<Token> tokens;
  bool starts_line = true;
  while (!source.empty()) {
    size_t length = 1;
    if (source.starts_with("\\\n")) {
      length = 2;
    } else if (contains(kWhitespace, source.substr(0, 1))) {
      starts_line = starts_line || source[0] == '\n';
    } else if (length = comment_length(source, lexicon); length > 0) {
      starts_line = starts_line || contains(source.substr(0, length), "\n");
    } else {
      tokens.push_back(first_token(source, lexicon, tokens.empty() || leaves_value_due(tokens.back())));
      tokens.back().starts_line = std::exchange(starts_line, false);
      length = tokens.back().text.size();
    }
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace umpire
