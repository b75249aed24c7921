#pragma once

// Binary trees of ints, in the two ways in which they are written down.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace umpire {

/// A tree as its nodes from left to right. Every walk over it is a loop, so a long path overflows no stack.
struct Tree {
  std::vector<int64_t> values;
  /// Of each node; the root's is 1.
  std::vector<size_t> depths;

  /// Reads `[1,null,2]`: the levels in turn, with null for a missing child. Nothing if that is not a tree of integers.
  static std::optional<Tree> parse(std::string_view level_order);
  std::string level_order() const;
  /// With lines between its nodes. Empty if it has fewer than two, or too many to take in.
  std::string drawing() const;
};

/// The depths in the tree whose root is the node with the least label, and so on for each side. Equal labels give a
/// balanced tree, and a tree's own depths give that tree.
std::vector<size_t> depths_by_labels(const std::vector<size_t>& labels);

}  // namespace umpire
