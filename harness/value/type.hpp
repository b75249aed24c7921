#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace umpire {

constexpr size_t kDeepestArray = 8;

/// The type of an argument or a result.
struct Type {
  enum class Kind : uint8_t {
    int32,
    int64,
    real,
    truth,
    /// A string of one character, which a language may have a type for.
    character,
    string,
    /// The head of a linked list of ints, and the root of a binary tree of ints.
    list_node,
    tree_node,
    /// `void`
    nothing,
    /// Whatever one of a class's methods returns.
    any,
    array,
  };
  using enum Kind;

  Kind kind = int32;
  /// For an array, the type of its items; else empty.
  std::vector<Type> parts;

  bool operator==(const Type&) const = default;
  bool is_array() const { return kind == array; }
  bool is_string() const { return kind == string || kind == character; }
  bool is_node() const { return kind == list_node || kind == tree_node; }
  const Type& item() const { return parts.at(0); }

  /// What is inside all its levels of array, and how many those are.
  Kind leaf() const { return is_array() ? item().leaf() : kind; }
  size_t depth() const { return is_array() ? item().depth() + 1 : 0; }
  bool has_text() const { return Type{leaf()}.is_string(); }
  bool has_characters() const { return leaf() == character; }
  bool has_nodes() const { return Type{leaf()}.is_node(); }
  Type with_leaf(Kind other) const;

  /// "int[][]"
  std::string name() const;
  /// As drivers know it, for whom a char is a string.
  Type plain() const { return has_characters() ? with_leaf(string) : *this; }
  /// As it travels to a driver, which builds the nodes from an array.
  Type on_wire() const;
};

Type array_of(Type item, size_t levels = 1);

/// Reads our names for types, and those of the usual languages: `vector<long long>`, `Optional[TreeNode]`, `list[int]`.
/// It does not take `void`.
std::optional<Type> parse_type(std::string_view text);

/// Whether it is `void`, or a language's word for that.
bool spells_nothing(std::string_view text);

}  // namespace umpire
