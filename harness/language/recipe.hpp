#pragma once

#include <map>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {

/// Values for a template or a command, by name.
using Values = std::map<std::string, std::string>;

/// What to install, by package manager: the keys of recipes/package_managers.yaml, and `conda`.
using Packages = std::map<std::string, std::string>;

/// Files of the recipe's own: as they are, or what `command` makes of them.
struct Helpers {
  Strings files;
  Strings command;
  /// Run on what `command` made, to add files that only save time. It may fail.
  Strings speed_up;
};

/// More flags for the compiler. Each dialect is tried in turn.
struct Dialect {
  Strings flags;
  /// What the report says if it is the one that works.
  std::string note;
  /// What a site calls it, such as "c++17".
  std::string standard;
  /// It is used only for a source that names its standard.
  bool is_only_when_named = false;
};

/// A header that takes long to read, and is therefore compiled once for all the sources that include it.
struct Precompiled {
  /// Matches such a source.
  Pattern when;
  std::string header;
  /// Set for one that comes with a package's own programs, and not with the compiler: flags that are added for them.
  Strings tool_flags;
};

/// Code of the recipe's own, which is built once and linked with those of a package's programs that call it.
struct LinkedCode {
  /// Matches such a program's source.
  Pattern when;
  Helpers objects;
};

/// An edit to a source that does not compile as written, at the place that the compiler names. It keeps line numbers.
struct Repair {
  /// Matches the compiler's messages. Its groups are the file, the line and, if the edit may lie past that line, the
  /// column. With `{callback}` in it, the rule holds for each callback.
  std::string when;
  /// `{class}` is the task's class, or else `Solution`.
  std::string find;
  /// A Mustache template. `{line}` is the second group of `when`, and `{name}` the fourth.
  std::string with;
  /// What the report says, given the file and the line.
  std::string note;
  /// If set, `with` is put before the whole file, provided that `find` matches somewhere in it and this nowhere.
  std::string prepends_unless;
  /// The rule does not hold for a file in which this matches.
  std::string unless;
};

/// What a solution is watched for, in a build or a run that is made for that alone.
enum class Probe : uint8_t {
  none,
  /// Whether a model's answer rests on undefined behaviour.
  audit,
  /// Which rows of a model query's result tie, and whether that result is determined at all.
  answer,
  /// Where it crashes, and the values there.
  crash,
  undefined,
  uninitialised,
  /// In a language that lets numbers wrap round.
  overflow,
  time,
  memory,
};

/// How a solution is built and run with one Probe.
struct ProbeRecipe {
  /// What to leave out of the compiler's usual flags, and what to add.
  Strings without;
  Strings flags;
  /// The dialect to try before the usual ones, if it shows more faults.
  std::string standard;
  /// It is used so often that a precompiled header of its own pays.
  bool precompiles = false;
  /// Linked with the solution.
  Helpers objects;
  /// Put beside the solution: some as they are, and some once they are compiled.
  Strings files;
  Helpers helpers;
  /// Added to those of the run.
  Strings run_flags;
  Strings environment;
  Strings readable;
  bool reads_memory_map = false;
  /// An audit's report of a finding. A group is the part to show.
  Pattern finding;
};

/// One kind of SQL server. The run's command starts it.
struct EngineRecipe {
  /// Its version has this word. The last engine is taken where no other's is found.
  std::string name;
  /// What its data folder starts with.
  Helpers data;
  Strings flags;
  /// Statements that it is given once it has started.
  Strings setup;
};

/// What in a source's text shows each of its Traits.
struct TraitSigns {
  Pattern state;
  Pattern chance;
  Pattern hash_order;
  /// As `state`, in what stands outside all braces.
  Pattern top_level_state;
};

/// The node types that LeetCode defines for a solution.
struct NodeRecipe {
  /// By the type's name. Empty where the driver has them.
  Values definitions;
  /// Matches a source's own definition of the type `{name}`.
  std::string defined;
  /// If set, the definitions go before the source, and this after them to restore the line numbers. Else they go last.
  std::string before;
};

/// How to keep a compiler running between builds, as CompileServer does.
struct ServerRecipe {
  /// Empty if each build starts the compiler anew.
  Strings command;
  /// What it is told for one build.
  Strings arguments;
};

/// How a source is compiled, or only checked.
struct CompileRecipe {
  Strings readable;
  Helpers helpers;
  Strings flags;
  /// Added on an ARM machine, so that a solution behaves as on the sites' x86.
  Strings arm_flags;
  /// Empty if the source is run as it is.
  Strings command;
  ServerRecipe server;
  std::vector<Dialect> dialects;
  std::vector<Repair> repairs;
  /// The command only examines the source, which is then what is run.
  bool keeps_sources = false;

  /// The first that fits is used.
  std::vector<Precompiled> precompiled;
  Strings precompile;
  std::vector<LinkedCode> linked;

  // What the tools say when...
  /// ...the source is at fault;
  Pattern in_source;
  /// ...a part of the compiler was killed;
  Pattern killed;
  /// ...what they made was too large;
  Pattern too_large;
  /// ...there is nothing to start;
  Pattern no_main;
  /// ...a test framework, named by a group, is missing.
  Pattern framework;
};

/// How a program is started, and what its runtime may say.
struct RunRecipe {
  Strings readable;
  Helpers helpers;
  Strings flags;
  Strings command;
  /// Starts the runtime for a solution and pauses, as Launch::warm_arguments describes. Empty if it cannot.
  Strings warm;
  Strings environment;
  /// For solutions, and not a package's own programs.
  Strings solution_environment;
  bool pairs_sockets = false;
  bool reads_memory_map = false;
  bool has_virtual_machine = false;
  bool runs_among_its_files = false;
  double memory_overhead_mib = 0;
  Pattern out_of_memory;
  /// What its runtime says when it ends a recursion that had memory to spare.
  Pattern too_deep;
  /// What it says of a library that is not installed, with a group for its name; and what installs each.
  Pattern missing_library;
  std::map<std::string, Packages> library_packages;
  /// A language with the same extension that it does not run, and what it says of a source in that.
  std::string older_language;
  Pattern older_language_sign;
};

/// How a function is made into a program that any judge can build.
struct ExportRecipe {
  /// A template, then files that go along as they are.
  Strings files;
  /// What the template's result is called. If empty, it takes the place of the author's file.
  std::string name;
  /// What a lone file of the author's must be called.
  std::string own_name;
  /// Those of the driver's compiled helpers that the template gets as text, since they are in another language.
  Pattern embedded;
  std::vector<Repair> repairs;
};

/// How a function is built and called. A command that is empty is the same as a program's.
struct DriverRecipe {
  Helpers helpers;
  Strings compile;
  /// Says what the source defines, where `compile` does not.
  Strings inspect;
  Strings run;
  /// As in RunRecipe.
  Strings warm;
  /// It obeys the frame that tells it to pause.
  bool can_pause = false;
  /// It is slow to start, and runs nothing of the solution's until it is called, so it may be started ahead of its
  /// case.
  bool starts_early = false;
  std::vector<Repair> repairs;
  /// What to drop from a trace.
  Pattern noise;
  bool needs_result_shape = false;
  ExportRecipe exported;

  /// Set where the driver must share a file with the source, to know its types: that file's name.
  std::string joined;
  /// Set where a generated file that names the function is compiled along with the source: that file's name.
  std::string beside;
  /// Put after the main source, if the compiler is given no other file.
  std::string inclusion;
  /// Ways to call the function, tried in turn; and those for one that is in a class or a namespace.
  std::vector<Values> variants;
  std::vector<Values> scoped_variants;
  /// If there are any, these are tried in place of `variants` for a class.
  std::vector<Values> class_variants;
  /// Tried first where the task has a char, which is otherwise a string in this language.
  std::vector<Values> letter_variants;
  Pattern error_in_driver;
  Pattern error_in_linking;
  Pattern has_main;
  Pattern no_function;
  /// These two have `{entry}` for the function's name. The first one's group is its scope.
  std::string definition;
  std::string never_returns;
};

/// How the language writes a signature.
struct Spelling {
  /// By scalar: its spelling, its spelling as a type argument, a starter's value and, if it is irregular, its array's.
  std::map<std::string, Strings> types;
  /// What starts a comment.
  std::string comment;
  std::string array_type;
  std::string empty_array;
  /// Likely names of parameters that this language cannot use. They get a `_`.
  Strings reserved_words;
  /// What goes before the library's type names where the author's `using` cannot be counted on.
  std::string library_prefix;
  /// Spellings of a callback's type, by number of parameters.
  Strings callback_types;
};

/// What a language is known by: the keys of its recipe that come before `compile` and `run`.
struct RecipeHead {
  std::string id;
  std::string name;
  /// What packages call it, its id first.
  Strings package_codes;
  fs::path origin;
  /// A machine is in order without it.
  bool is_optional = false;
  /// The first is the usual one. Recipes with none are chosen by content.
  Strings extensions;
  Strings header_extensions;

  bool is_source(const fs::path& file) const { return has(extensions, file.extension().string()); }
  bool is_code(const fs::path& file) const {
    return is_source(file) || has(header_extensions, file.extension().string());
  }
};

/// All that umpire knows of a language, read from recipes/<id>/. docs/languages.md describes the keys.
struct Recipe : RecipeHead {
  /// Where its templates and helpers are.
  fs::path folder;
  /// A program that prints the word that it reads. A user's recipe may have none.
  std::string starter;
  Strings main_files;
  /// Group 2 is the encoding that a source says it is in, and group 1 all before that.
  Pattern declared_encoding;
  /// iconv's names for those that the language spells otherwise.
  Values encoding_names;

  Packages packages;
  std::string tool;
  /// Looked for where there is no `tool`.
  std::string other_tool;
  /// Where to look for it before PATH, and after.
  Strings preferred_folders;
  Strings usual_folders;
  /// Otherwise a script is taken for a version manager's shim.
  bool tool_is_script = false;
  /// Where the real tool is, if the one that was found only starts it.
  std::string tool_behind;
  /// A version manager that poses as the tool, and the arguments that make it name the real one.
  Strings proxy;
  /// The language whose tools it needs as well.
  std::string builds_on;
  Strings needs;
  Strings version;
  /// Any version before this counts as missing.
  std::string oldest;

  CompileRecipe compile;
  RunRecipe run;
  DriverRecipe driver;
  Spelling spelling;
  /// Only for a language of queries.
  std::vector<EngineRecipe> engines;
  std::map<Probe, ProbeRecipe> probes;
  /// The file that says what its tools' messages mean; empty if there is none.
  fs::path symptoms;
  TraitSigns signs;
  NodeRecipe nodes;

  /// One that changes nothing, if the language has no such probe.
  const ProbeRecipe& probe(Probe wanted) const {
    static const ProbeRecipe plain;
    return probes.contains(wanted) ? probes.at(wanted) : plain;
  }
  bool is_query() const { return !engines.empty(); }
  bool has_driver() const { return !spelling.types.empty(); }
};

/// Also those that are chosen by content.
std::vector<const Recipe*> all_recipes();
/// The languages that solutions are written in: the usual ones, the optional ones, then the user's. Throws UserError if
/// one of the user's recipes is faulty.
const std::vector<const Recipe*>& languages();

/// Null if no language has it.
const Recipe* language_with_id(const std::string& id);

/// Any recipe. Throws UserError for an unknown id.
const Recipe& recipe_named(const std::string& id);

/// The language of a file name; null if it is none of ours.
const Recipe* language_of(const fs::path& file);

/// By a code of the package format; null if it is none of ours.
const Recipe* language_with_code(const std::string& code);

bool is_header(const fs::path& file);

/// The name of a well-known language that we do not run, such as "Haskell"; else empty.
std::string foreign_language_of(const fs::path& file);

/// Whether the name is that of a source file or a header, in any language that we know of.
bool is_source_code(const fs::path& file);

}  // namespace umpire
