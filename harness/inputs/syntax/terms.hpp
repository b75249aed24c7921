#pragma once

// Gives the names in a rule their meaning.

#include <map>

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// Items that stand side by side, and the positions along which they run.
struct Sequence {
  std::vector<Expr> items;
  std::vector<Loop> runs;
};

/// Reads the terms of one clause. Everything here throws Mistake.
class TermReader {
 public:
  /// `clause` is all the terms that will be read: a name that it gives to a level of tests holds for them all.
  explicit TermReader(const Rules& rules, const std::vector<Term>& clause = {});

  Expr number(const Term& term) { return read(term, Wanted::number); }
  /// The measure of a text.
  Expr text(const Term& term) { return read(term, Wanted::text); }
  /// The measure of an array, a row or a text, as a whole.
  Expr array(const Term& term) { return read(term, Wanted::array); }
  bool names_nothing(const Term& term) const {
    return term.kind == Term::Kind::name && variable_named(term.word) == nullptr;
  }
  bool is_whole_text(const Term& term) const;
  /// `of_numbers` goes through every level. Otherwise the items may be rows or texts.
  Sequence sequence(const std::vector<Term>& terms, bool of_numbers);

 private:
  enum class Wanted : uint8_t { number, text, array, item, every_number };

  const Variable* variable_named(const std::string& name) const { return rules_.variable_named(name); }
  Expr tree_depth(const Term& call);
  Expr compared(const Term& term, Wanted wanted);
  /// 1 if the text is just that, and else 0.
  Expr spells(const Term& text, const std::string& word);
  Expr read(const Term& term, Wanted wanted);
  Expr reference(const Term& term, const Variable& variable, Wanted wanted);
  Expr subscript(const Term& term, const Expr& array);
  Expr call(const Term& term, Wanted wanted);
  size_t running_position(size_t stands_for);

  const Rules& rules_;
  /// The position for each level that is left out.
  std::array<size_t, Path::kLongest> usual_{};
  /// Within a sequence: its running positions, by those that they stand for.
  std::map<size_t, size_t> running_;
  size_t next_running_ = kFirstRunningPosition;
  size_t subscript_depth_ = 0;
  /// It has `a[i][j][k]`, where there is no other letter to take.
  bool has_all_three_ = false;
};

/// Throws Mistake if `measure` is a variable that could never hold `bound`, which is `written` so.
void require_room(const Rules& rules, const Expr& measure, const Expr& bound, const Term& written);

/// A loop for each of the `positions`, over the first array that it subscripts, the outer ones first.
std::vector<Loop> loops_over(const std::vector<Expr>& terms, uint32_t positions);

/// The sum, the least or the greatest of `body` over the loops.
Expr folded(Expr::Op op, Expr body, std::vector<Loop> loops);

/// `expr` with another in place of a position.
Expr with_position(Expr expr, size_t position, const Expr& other);

}  // namespace umpire::inputs
