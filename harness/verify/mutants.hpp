#pragma once

#include "support/text.hpp"

namespace umpire {

/// One small mistake that could be put into a source. recipes/mutations.yaml lists the kinds.
struct Mutation {
  /// Of the text that is replaced, in bytes.
  size_t begin = 0;
  size_t length = 0;
  std::string replacement;

  std::string applied_to(std::string source) const { return source.replace(begin, length, replacement); }
  /// Counted from 1.
  size_t line_in(std::string_view source) const;
  /// Its line before and after, such as "`i < n` → `i <= n`".
  std::string description(std::string_view source) const;
};

/// In the order of the source. `language` is a recipe's id. Some of them may not compile.
std::vector<Mutation> mutations_of(std::string_view source, const std::string& language);

}  // namespace umpire
