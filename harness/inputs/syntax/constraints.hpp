#pragma once

#include "inputs/syntax/terms.hpp"

namespace umpire::inputs {

/// Adds what one rule asks, and what that takes for granted, to the rules. Everything here throws Mistake.
class ConstraintWriter {
 public:
  ConstraintWriter(Rules& rules, size_t rule) : rules_(rules), rule_(rule) {}

  /// A call looks to the comparisons for whether it counts from 0, so those are to be added first.
  void add_clause(const Clause& clause);
  void imply(Expr left, Relation relation, Expr right) { compare(std::move(left), relation, std::move(right), true); }
  void imply_match(Expr text, const Regex& pattern);
  /// Ties the variable of a tree's values to the next, which has its nodes' depths.
  void imply_tree(size_t values);

 private:
  void add(Constraint constraint);
  void imply_subscripts(const Expr& term, std::vector<Loop> loops, Constraint& constraint);
  void compare(Expr left, Relation relation, Expr right, bool is_implied = false);
  bool add_as_order(const Expr& left, Relation relation, const Expr& right);
  void add_link(TermReader& reader, const Term& left, Relation relation, const Term& right);
  void add_member(TermReader& reader, const Term& term, const std::vector<Term>& list);
  void add_among(TermReader& reader, const Term& term, Relation relation, const Term& array);
  void add_part(TermReader& reader, const Term& call);
  /// How many levels of array it has.
  size_t levels_in(const Expr& measure) const {
    return rules_.variables[measure.index].depth - measure.operands.size();
  }
  void require_alike(const Expr& one, size_t more_levels, const Expr& other, size_t offset) const;
  void add_call(TermReader& reader, const Term& call);
  void add_distinct(TermReader& reader, const Term& call);
  void add_search_tree(TermReader& reader, const Term& call);
  void add_graph(TermReader& reader, const Term& call);
  Number number_from_first(const std::vector<Expr>& items, const Expr& count);

  Rules& rules_;
  size_t rule_;
  /// The chain in hand compares items of one array with each other.
  bool is_of_neighbours_ = false;
};

}  // namespace umpire::inputs
