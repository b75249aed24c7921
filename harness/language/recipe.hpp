#pragma once

#include <map>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {

/// A change made to a function's source before it meets its driver. It keeps line numbers.
struct Rewrite {
  /// Group 1 is what gets replaced. With `{callback}` in it, the rule applies once for each callback.
  std::string find;
  /// A Mustache template, in which `\2` is group 2.
  std::string with;
  bool top_level_only = false;
};

/// All that umpire knows of a language, read from recipes/<id>/. docs/languages.md describes the keys.
struct Recipe {
  std::string id;
  std::string name;
  fs::path folder;
  /// The first is the usual one. Recipes with none are chosen by content.
  Strings extensions;
  Strings header_extensions;
  std::string package;

  std::string tool;
  Strings needs;
  Strings version;
  Strings compile_readable;
  /// Tried in turn until one succeeds.
  std::vector<Strings> compile;
  Strings run;
  /// Files of the recipe's own that go beside every program.
  Strings run_files;
  Strings run_readable;
  Strings environment;
  bool pairs_sockets = false;
  bool reads_memory_map = false;
  double memory_overhead_mib = 0;
  Pattern out_of_memory;

  Pattern precompile_when;
  std::string precompiled_header;
  Strings precompile;

  Pattern comments_and_strings;
  Pattern is_program;
  Pattern reads_input;
  Pattern framework;
  /// With `{entry}` for the name. Group 1, if it matches, is the parameter list.
  std::string defines;
  Pattern names_file;
  Pattern declares_type;
  Pattern declares_package;
  /// Group 1 is all that precedes the encoding's name, which is untrue once the text is UTF-8.
  Pattern declares_encoding;
  Strings main_files;
  std::vector<std::pair<Pattern, std::string>> extension_by_content;

  std::string runtime;
  Strings runtime_compile;
  /// The driver's file name. Unless `driver_is_separate`, the source is inside it.
  std::string driver_file;
  bool driver_is_separate = false;
  Pattern error_in_driver;
  Pattern driver_noise;
  Pattern declares_macro;
  std::vector<Rewrite> rewrites;
  /// Flags for the driver's template, set when the function's parameter list matches.
  std::map<std::string, Pattern> conventions;
  bool needs_result_shape = false;
  /// By scalar: its spelling, its spelling as a type argument, and a starter's value.
  std::map<std::string, Strings> types;
  std::string array_type;
  std::string empty_array;
  /// Likely names of parameters that this language cannot use. They get a `_`.
  Strings reserved_words;
  /// What goes before the library's type names where the author's `using` cannot be counted on.
  std::string library_prefix;
  /// Spellings of a callback's type, by number of parameters.
  Strings callback_types;

  bool is_source(const fs::path& file) const { return has(extensions, file.extension().string()); }
};

/// The languages that solutions are written in, by id.
const std::vector<const Recipe*>& languages();

/// Any recipe. Throws UserError for an unknown id.
const Recipe& recipe_named(const std::string& id);

/// The language of a file name; null if it is none of ours.
const Recipe* language_of(const fs::path& file);

/// The name of a well-known language that we do not run, such as "Kotlin"; else empty.
std::string foreign_language_of(const fs::path& file);

}  // namespace umpire
