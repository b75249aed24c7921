#pragma once

#include <set>

#include "support/pattern.hpp"

namespace umpire {

/// One entry of recipes/tokens.yaml, which describes the fields.
struct Lexicon {
  Strings languages;
  Pattern comment;
  Pattern string;
  Strings nested_comment;
  Pattern fence_opening;
  std::string fence_closing;
  Pattern after_operator;
  bool lines_end_statements = false;
  bool has_braced_blocks = true;
  Strings imports;
  std::set<std::string, std::less<>> words;
  std::set<std::string, std::less<>> functions;
  bool is_any_case = false;
};

/// By a recipe's id. A language that has no entry gets a general one.
const Lexicon& lexicon_of(const std::string& language);

/// One token of a source. Its text points into that source.
struct Token {
  enum class Kind : uint8_t { name, word, number, string, sign };

  Kind kind = Kind::sign;
  /// Points into the source.
  std::string_view text;
  bool starts_line = false;
};

/// Without comments and white space. Any text has tokens, whether or not it compiles.
std::vector<Token> tokens_of(std::string_view source, const Lexicon& lexicon);

}  // namespace umpire
