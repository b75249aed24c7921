#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "support/errors.hpp"

namespace umpire::inputs {

constexpr char32_t kLastCharacter = 0x10FFFF;

/// What is wrong with a rule, and how far into its text.
struct Mistake : Error {
  Mistake(Message what, size_t at) : Error(std::move(what)), offset(at) {}
  size_t offset;
};

/// A regular expression, parsed. RE2 can match one, but shows nothing from which its texts could be listed.
struct Regex {
  enum class Kind : uint8_t { characters, sequence, choice, repeat };
  static constexpr size_t kEndless = SIZE_MAX;

  Kind kind = Kind::sequence;
  /// Ascending and apart.
  std::vector<std::pair<char32_t, char32_t>> ranges;
  std::vector<Regex> parts;
  size_t least = 0;
  size_t most = 0;

  /// Throws Mistake.
  static Regex parse(std::string_view pattern);
  static Regex one_of(const std::vector<std::u32string>& words);
};

}  // namespace umpire::inputs
