#include "similarity/token_runs.hpp"

#include <algorithm>

#include "language/source.hpp"

namespace umpire {
namespace {

using Tokens = std::vector<Token>;

/// Parts the tokens into statements. Semicolons and the braces of blocks are layout, so they belong to none.
class StatementSplitter {
 public:
  explicit StatementSplitter(const Lexicon& lexicon) : lexicon_(lexicon) {}

  std::vector<Tokens> split(const Tokens& tokens) {
    for (const Token& token : tokens) {
      if (token.starts_line && ends_with_its_line(token)) end_statement();
      add(token);
    }
    end_statement();
    return std::move(statements_);
  }

 private:
  bool is_in_brackets() const { return !open_.empty() && (open_.back() != '{' || !lexicon_.has_braced_blocks); }

  bool ends_with_its_line(const Token& next) const {
    if (current_.empty() || current_[0].text == "#") return true;
    if (!lexicon_.lines_end_statements || is_in_brackets()) return false;
    const auto goes_on = [&](const Token& token, const Strings& unless) {
      return lexicon_.has_braced_blocks && token.kind == Token::Kind::sign && !has(unless, token.text);
    };
    return !goes_on(current_.back(), {")", "]", "++", "--", ">", "!", "?", "*"}) &&
           !goes_on(next, {"(", "[", "++", "--", "*", "@"});
  }

  void add(const Token& token) {
    const char sign = token.kind == Token::Kind::sign && token.text.size() == 1 ? token.text[0] : '\0';
    const bool is_layout =
        sign == ';' || (lexicon_.has_braced_blocks ? sign == '{' || sign == '}' : sign == ':' && !is_in_brackets());
    const bool is_closing = sign == ')' || sign == ']' || sign == '}';
    if (is_closing && !open_.empty()) open_.pop_back();
    if (is_closing && !current_.empty() && current_.back().text == ",") current_.pop_back();
    if (sign == '(' && lexicon_.has_braced_blocks && current_.size() == 1 &&
        has({"if", "for", "foreach", "while"}, current_[0].text))
      header_depth_ = open_.size();
    if (sign == '(' || sign == '[' || sign == '{') open_ += sign;
    if (!is_layout) current_.push_back(token);
    // What follows `if (...)` or `else` is the same statement with braces or without.
    const bool ends_header = sign == ')' && header_depth_ == open_.size();
    if (ends_header) header_depth_ = SIZE_MAX;
    if (is_layout || ends_header || (current_.size() == 1 && token.text == "else")) end_statement();
  }

  void end_statement() {
    const bool is_documentation = current_.size() == 1 && current_[0].kind == Token::Kind::string;
    if (!current_.empty() && !is_documentation && !has(lexicon_.imports, current_[0].text))
      statements_.push_back(std::move(current_));
    current_.clear();
  }

  const Lexicon& lexicon_;
  std::vector<Tokens> statements_;
  Tokens current_;
  std::string open_;
  size_t header_depth_ = SIZE_MAX;
};

bool is_member(const Tokens& statement, size_t at) {
  return at > 0 && (statement[at - 1].text == "." || statement[at - 1].text == "::");
}

/// A member that is none of these is the library's, and so survives renaming.
std::set<std::string_view> authors_names(const std::vector<Tokens>& statements) {
  std::set<std::string_view> names;
  for (const Tokens& statement : statements) {
    for (size_t at = 0; at < statement.size(); ++at) {
      const bool is_assigned = at + 1 < statement.size() && statement[at + 1].text == "=";
      if (statement[at].kind == Token::Kind::name && (!is_member(statement, at) || is_assigned))
        names.insert(statement[at].text);
    }
  }
  return names;
}

/// Without its kind of quotes, and without the names that it may have in it.
std::string plain_literal(std::string_view literal) {
  static const Pattern quotes(R"(\A[\w@$]*["'`]+|["'`]+\z)");
  static const Pattern placeholder(R"(\$?\{[^{}]*\}|\$[\pL_]\w*)");
  return '"' + placeholder.replace(quotes.replace(std::string(literal), ""), "{}");
}

uint64_t token_hash(const Tokens& statement, size_t at, const Lexicon& lexicon, const std::set<std::string_view>& own) {
  const Token& token = statement[at];
  const std::hash<std::string_view> hash;
  if (token.kind == Token::Kind::string) return hash(plain_literal(token.text));
  // Such a language has no variables to rename: its names are the problem's.
  if (lexicon.is_any_case) return hash(ascii_lower(token.text));
  if (token.kind != Token::Kind::name) return hash(token.text);
  const bool is_called = at + 1 < statement.size() && statement[at + 1].text == "(";
  const bool is_librarys = (is_called && lexicon.functions.contains(token.text)) || !own.contains(token.text);
  return hash(is_librarys ? token.text : "");
}

}  // namespace

std::vector<TokenRun> token_runs_of(std::string_view source, const Lexicon& lexicon) {
  constexpr uint64_t kEdge = 1;
  constexpr uint64_t kMixer = 0x9E3779B97F4A7C15;
  std::vector<Tokens> statements;
  // A string, a comment or a bracket that one file leaves open ends with that file.
  for (const std::string_view file : files_in_listing(source)) {
    for (Tokens& statement : StatementSplitter(lexicon).split(tokens_of(file, lexicon)))
      statements.push_back(std::move(statement));
  }
  const std::set<std::string_view> own = authors_names(statements);
  std::vector<TokenRun> runs;
  for (const Tokens& statement : statements) {
    std::vector<uint64_t> hashes = {kEdge};
    for (size_t at = 0; at < statement.size(); ++at) hashes.push_back(token_hash(statement, at, lexicon, own));
    hashes.push_back(kEdge);
    const auto text_at = [&](size_t at) { return statement[std::clamp<size_t>(at, 1, statement.size()) - 1].text; };
    for (size_t first = 0; first < hashes.size(); ++first) {
      uint64_t hash = 0;
      for (size_t last = first; last < std::min(first + kLongestRun, hashes.size()); ++last) {
        hash = (hash + hashes[last]) * kMixer;
        hash ^= hash >> 29;
        runs.push_back({hash, end_in(source, text_at(first)) - text_at(first).size(), end_in(source, text_at(last)),
                        last - first + 1});
      }
    }
  }
  return runs;
}

}  // namespace umpire
