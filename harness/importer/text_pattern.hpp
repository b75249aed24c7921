#pragma once

#include "support/text.hpp"

namespace umpire {

// Each gives a pattern for texts of the same form as these, which keeps to the words and the ranges that they have.

/// For the items of an array, which may be records such as "05:34 5961 IN".
std::string pattern_like_items(const Strings& texts);

/// For texts that stand alone: a time, a sentence, a formula, or any characters of the same kinds.
std::string pattern_like_texts(const Strings& texts);

/// Where not every run of letters will do: their own words, digits and signs, in any order.
std::string pattern_of_same_pieces(const Strings& texts);

}  // namespace umpire
