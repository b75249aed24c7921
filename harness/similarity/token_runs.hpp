#pragma once

#include <cstdint>

#include "similarity/lexer.hpp"

namespace umpire {

/// A run of one to three tokens within a statement, where its start and its end count as tokens too. Names that the
/// author chose are all alike in it, and no run crosses into the next statement. So the set of a source's runs is
/// the same after renaming, a new layout, or a new order of its statements and functions.
struct TokenRun {
  uint64_t hash = 0;
  /// Its place in the source, in bytes.
  size_t begin = 0;
  size_t end = 0;
  size_t length = 0;
};

constexpr size_t kLongestRun = 3;

std::vector<TokenRun> token_runs_of(std::string_view source, const Lexicon& lexicon);

}  // namespace umpire
