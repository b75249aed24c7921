#pragma once

#include <unordered_set>

#include "inputs/check/components.hpp"
#include "inputs/generate/bounds.hpp"

namespace umpire::inputs {

/// What the items made so far mean for the next, under one `distinct`, `sorted`, tree or graph rule.
class SequenceSoFar {
 public:
  /// `outer` has the places of the constraint's loops.
  SequenceSoFar(const Constraint& constraint, const Binding& outer, const Rules& rules, Bounds& bounds);

  const Constraint& constraint() const { return *constraint_; }
  /// For a graph; 0 if it is not known.
  Number vertices() const { return vertices_; }
  /// Whether `path` is its term of that number, at some place.
  bool has_as_term(size_t term, const Path& path) const;
  /// Whether an item of this array is one of its own.
  bool runs_along(const Path& array) const;
  /// Keeps a number that is about to be chosen from what it would refuse.
  void restrict(const Path& path, Domain& domain) const;
  /// Whether the item at `index` of `array`, just made, can be the next. If so, keep() makes it that.
  bool fits(const Path& array, size_t index);
  void keep();
  /// Puts the arrays, which are whole, in the order of their keys; or makes a tree's depths of its numbers.
  void arrange(const std::vector<Path>& arrays, Value& input) const;

 private:
  bool is_of_numbers() const;
  void restrict_depth(Binding& binding, Domain& domain) const;
  void make_depths(Value& input) const;
  std::pair<size_t, size_t> ends() const;

  const Constraint* constraint_;
  Binding outer_;
  const Rules* rules_;
  Bounds* bounds_;
  /// The terms of the item that was last offered.
  std::vector<Value> item_;
  std::optional<Value> previous_;
  Taken taken_;
  std::unordered_set<uint64_t> hashes_;
  Number vertices_ = 0;
  Components components_;
  /// How many more edges may close a cycle.
  Number spare_edges_ = 0;
  /// In a tree: the depths of the nodes to come in whose left subtrees we are, the nearest last.
  std::vector<Number> ancestors_;
};

}  // namespace umpire::inputs
