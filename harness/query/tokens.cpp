#include "query/tokens.hpp"

#include <algorithm>
#include <utility>

#include "support/pattern.hpp"

namespace umpire::query {

bool SqlToken::is(std::string_view words) const {
  if (kind != Kind::word && kind != Kind::sign) return false;
  return contains(" " + std::string(words) + " ", " " + ascii_lower(spelling) + " ");
}

std::string SqlToken::content() const {
  if (kind != Kind::text && kind != Kind::quoted_name) return spelling;
  std::string plain;
  for (size_t i = 1; i + 1 < spelling.size(); ++i) {
    const bool is_escape = kind == Kind::text && spelling[i] == '\\';
    if (is_escape || spelling[i] == spelling[0]) ++i;
    plain += is_escape && spelling[i] == 'n' ? '\n' : is_escape && spelling[i] == 't' ? '\t' : spelling[i];
  }
  return plain;
}

SqlTokens sql_tokens(std::string_view rest) {
  using enum SqlToken::Kind;
  // `--` starts a comment only before white space. What is unfinished runs to the end, and the server will refuse it.
  static const Pattern blank(R"(\A(?:[\s\x{A0}]+|#.*|--(?:[ \t\x{A0}].*|$)|/\*(?s:.*?)\*/))");
  static const std::vector<std::pair<SqlToken::Kind, Pattern>> shapes = {
      {text, Pattern(R"((?s)\A(?:'(?:\\.|''|[^'\\])*'?|"(?:\\.|""|[^"\\])*"?))")},
      {quoted_name, Pattern(R"(\A`(?:``|[^`])*`?)")},
      {variable, Pattern(R"(\A@@?[\w.$]*)")},
      {word, Pattern(R"(\A\d*[a-df-zA-DF-Z_$[:^ascii:]][\w$[:^ascii:]]*)")},
      {number, Pattern(R"(\A\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)")},
      {word, Pattern(R"(\A[\w$[:^ascii:]]+)")},
      {sign, Pattern(R"(\A(?:<=>|[<>!:=]=|<>|\|\||&&|<<|>>|\C))")}};
  SqlTokens tokens;
  SqlToken next;
  while (!rest.empty()) {
    std::vector<std::string_view> found = blank.find(rest);
    const bool is_blank = !found.empty();
    for (size_t i = 0; found.empty(); ++i) {
      found = shapes.at(i).second.find(rest);
      next.kind = shapes[i].first;
    }
    const auto breaks = static_cast<size_t>(std::ranges::count(found[0], '\n'));
    if (is_blank) {
      next.gap += breaks > 0 ? std::string(breaks, '\n') : " ";
    } else {
      tokens.push_back({next.kind, std::string(found[0]), std::exchange(next.gap, ""), next.line});
    }
    next.line += breaks;
    rest.remove_prefix(found[0].size());
  }
  return tokens;
}

std::string sql_text(SqlSpan tokens) {
  std::string text;
  for (const SqlToken& token : tokens) text += (text.empty() ? "" : token.gap) + token.spelling;
  return text;
}

bool spells(SqlSpan tokens, size_t at, std::initializer_list<std::string_view> words) {
  return std::ranges::all_of(words, [&](std::string_view word) { return at < tokens.size() && tokens[at++].is(word); });
}

size_t closing_bracket(SqlSpan tokens, size_t opening) {
  size_t depth = 0;
  for (size_t i = opening; i < tokens.size(); ++i) {
    if (tokens[i].spelling == "(") ++depth;
    if (tokens[i].spelling == ")" && --depth == 0) return i;
  }
  return tokens.size();
}

size_t find_on_top(SqlSpan tokens, std::initializer_list<std::string_view> words) {
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (spells(tokens, i, words)) return i;
    if (tokens[i].spelling == "(") i = closing_bracket(tokens, i);
  }
  return tokens.size();
}

std::vector<SqlSpan> split_on_top(SqlSpan tokens, std::string_view separator) {
  std::vector<SqlSpan> parts;
  while (!tokens.empty()) {
    const size_t end = find_on_top(tokens, {separator});
    if (end > 0) parts.push_back(tokens.first(end));
    tokens = tokens.subspan(std::min(end + 1, tokens.size()));
  }
  return parts;
}

std::string sql_string(std::string_view text) {
  return "'" + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "'", "''"), "\n", "\\n") + "'";
}

std::string sql_name(std::string_view name) { return "`" + replace_all(name, "`", "``") + "`"; }

}  // namespace umpire::query
