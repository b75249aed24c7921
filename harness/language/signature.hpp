#pragma once

#include <optional>
#include <string>
#include <vector>

namespace umpire {

constexpr size_t kDeepestArray = 8;

/// `int`, `long`, `double`, `bool` or `string`, inside `depth` levels of array.
struct Type {
  std::string scalar = "int";
  size_t depth = 0;
  /// `char`: a string of one character, which a language may have a type for.
  bool is_character = false;

  bool is_string() const { return scalar == "string" && depth == 0; }
  /// "int[][]"
  std::string name() const;
  /// As drivers know it.
  Type plain() const { return {scalar, depth}; }
};

struct Parameter {
  std::string name;
  Type type;
};

struct Function {
  std::string name;
  std::vector<Parameter> parameters;
  Type returns;
};

/// The function that a solution defines, and the ones that it may call.
struct Signature : Function {
  std::vector<Function> callbacks;
  /// The result is the last line of a dialogue, after "! ".
  bool in_dialogue = false;
};

bool is_identifier(std::string_view text);

/// Reads our names for types, and those of the usual languages: `vector<long long>`, `List<String>`, `list[int]`.
std::optional<Type> parse_type(std::string_view text);

}  // namespace umpire
