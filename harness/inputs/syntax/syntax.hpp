#pragma once

// Rules and layout lines as they are written, before their names mean anything.

#include <optional>
#include <string>

#include "inputs/path.hpp"
#include "inputs/syntax/regex.hpp"

namespace umpire::inputs {

/// A comparison in a rule.
enum class Relation : uint8_t { less, at_most, equal, unequal, at_least, greater };

/// The same with its sides swapped.
Relation mirrored(Relation relation);
/// For any relation but equal and unequal.
bool are_in_order(const Value& one, Relation relation, const Value& other);

/// An expression in a rule, as it is written. Its names are not yet looked up.
struct Term {
  /// A comparison is 1 if it holds, and else 0. Such terms are joined by the operations `and` and `or`.
  enum class Kind : uint8_t { number, text, name, call, operation, comparison };

  Kind kind = Kind::number;
  /// A text, a name, a function, an operator, or a number as it is spelt.
  std::string word;
  Number number = 0;
  /// A name's subscripts, or the operands.
  std::vector<Term> parts;
  size_t offset = 0;
  /// A name in parentheses is never a position.
  bool is_in_parentheses = false;
  /// Only of a comparison.
  Relation relation = Relation::equal;

  bool is_condition() const {
    return kind == Kind::comparison || (kind == Kind::operation && (word == "and" || word == "or"));
  }
};

/// One condition in a rule, as it is written.
struct Clause {
  enum class Kind : uint8_t { chain, matches, member, among, call };

  Kind kind = Kind::chain;
  /// Each has several terms in `1 <= a, b <= 9`. For `in`, the second is the list or the array.
  std::vector<std::vector<Term>> sides;
  /// For `among`: equal for `in`, and unequal for `not in`.
  std::vector<Relation> relations;
  Regex pattern;
};

/// Its parts, if it has `and`. Throws Mistake.
std::vector<Clause> parse_rule(std::string_view text);

/// `n m`, `k a[k]`, or `m: u v`, which repeats a block.
struct LineSyntax {
  struct Item {
    Term name;
    bool is_list = false;
    /// None for all that the line holds.
    std::optional<Term> count;
  };

  std::vector<Item> items;
  bool repeats = false;
  /// None for all that the input holds.
  std::optional<Term> count;
  std::vector<LineSyntax> block;
};

/// Several, if it has `;`. Throws Mistake.
std::vector<LineSyntax> parse_layout_line(std::string_view text);

}  // namespace umpire::inputs
