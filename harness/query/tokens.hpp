#pragma once

// SQL as MySQL splits it. umpire parses no query: it only looks for words, outside strings and comments.

#include <span>

#include "support/text.hpp"

namespace umpire::query {

struct SqlToken {
  enum class Kind : uint8_t { word, quoted_name, variable, number, text, sign };

  Kind kind = Kind::sign;
  /// As it is written.
  std::string spelling;
  /// The white space before it. Of a comment, only the line breaks are left.
  std::string gap;
  size_t line = 1;

  /// Whether it is one of these words or signs, which have spaces between them and are in lower case.
  bool is(std::string_view words) const;
  bool is_name() const { return kind == Kind::word || kind == Kind::quoted_name; }
  /// Without quotes and escapes.
  std::string content() const;
};

using SqlTokens = std::vector<SqlToken>;
using SqlSpan = std::span<const SqlToken>;

SqlTokens sql_tokens(std::string_view text);
std::string sql_text(SqlSpan tokens);

/// Whether the tokens from `at` on are these, as is() takes them.
bool spells(SqlSpan tokens, size_t at, std::initializer_list<std::string_view> words);
/// The place of the bracket that closes the one at `opening`; the size if none does.
size_t closing_bracket(SqlSpan tokens, size_t opening);
/// The first place outside all brackets that spells the words; the size if there is none.
size_t find_on_top(SqlSpan tokens, std::initializer_list<std::string_view> words);
/// The parts between the separators that are outside all brackets. None is empty.
std::vector<SqlSpan> split_on_top(SqlSpan tokens, std::string_view separator);

std::string sql_string(std::string_view text);
std::string sql_name(std::string_view name);
/// Names of tables and columns are the same in any case.
inline bool is_same_name(std::string_view one, std::string_view other) {
  return ascii_lower(one) == ascii_lower(other);
}

}  // namespace umpire::query
