#pragma once

// Brings the many ways to write a constraint down to a few, before anything is read from it.

#include "support/pattern.hpp"

namespace umpire {

/// The sentences of a line, with ASCII signs, plain numbers, and 이상, 이하, 초과 or 미만 for each comparison. What
/// stands in parentheses becomes a sentence of its own, unless it only glosses a word; `길이(N)` becomes `길이@N`. A
/// quoted text becomes a literal, unless it is one of the `names`.
Strings plain_sentences(const std::string& line, const Strings& names);

/// A literal: a quoted text, disguised so that no other pattern matches within it.
constexpr const char* kLiteral = "«[^»]*»";
std::string text_of_literal(std::string_view literal);

/// Takes a match off the front of `text`, with the spaces after it, and gives its groups; none if there is no match.
/// The pattern must start with \A.
Strings take_front(std::string& text, const Pattern& pattern);
/// The groups of the first match.
Strings groups_in(std::string_view text, const Pattern& pattern);
Strings split_at(const std::string& text, const Pattern& separator);

}  // namespace umpire
