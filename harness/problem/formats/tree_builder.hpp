#pragma once

#include <set>

#include "problem/problem.hpp"

namespace umpire {

/// Lays out groups and cases in order, for formats that list them rather than keep them in folders.
class TreeBuilder {
 public:
  /// Opens the root, which is worth the sum of its groups if the problem is scoring, and else 100 or nothing.
  explicit TreeBuilder(Problem& problem);

  /// Within the group that is open. Gives its index.
  size_t open(Group group);
  /// A sum is given the worth of its parts.
  void close();
  /// A name that is taken gets a number.
  void add(Case test);
  void finish();

 private:
  Problem& problem_;
  std::vector<size_t> open_;
  std::set<std::string> names_;
};

/// For a format that states no output limit: leaves room for twice the largest answer.
void fit_output_limit(Problem& problem);

}  // namespace umpire
