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

  bool is_string() const { return scalar == "string" && depth == 0; }
  /// "int[][]"
  std::string name() const;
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

/// Reads our names for types, and the usual ones of the six languages: `vector<long long>`, `String[]`.
std::optional<Type> parse_type(std::string_view text);

/// Reads "int[] solution(int[] a, string s)". Throws UserError.
Signature parse_signature(const std::string& text);

}  // namespace umpire
