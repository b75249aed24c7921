#pragma once

// What can be told of a source without compiling it.

#include <optional>

#include "language/source.hpp"

namespace umpire {

enum class Form { program, function };

std::string name_of(Form form);

/// `text` with its comments, and unless `keep_strings` its strings, turned to spaces. Offsets stay.
std::string masked(const Recipe& recipe, const std::string& text, bool keep_strings = false);

/// How many braces are open at `offset` of a masked text.
int brace_depth(std::string_view code, size_t offset);

/// The qualified name of the type whose body holds `offset`, such as `a.b.Outer$Inner`.
std::string enclosing_type(const Recipe& recipe, std::string_view code, size_t offset);

struct Definition {
  std::string file;
  /// As written; nothing where the definition does not show it.
  std::optional<std::string> parameters;
  /// Its body is in braces, and has no `return`.
  bool never_returns = false;
};

/// The last definition of a function outside comments and strings.
std::optional<Definition> find_function(const Source& source, const std::string& name);

/// The forms that a source could be in, the likelier first.
std::vector<Form> possible_forms(const Source& source, const std::string& function_name);

/// Whether anything in the source seems to read standard input.
bool reads_input(const Source& source);

/// The test framework that the source imports; else empty.
std::string imported_framework(const Source& source);

}  // namespace umpire
