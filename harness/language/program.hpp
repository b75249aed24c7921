#pragma once

#include "language/source.hpp"
#include "language/source_facts.hpp"
#include "sandbox/box.hpp"

namespace umpire {

/// The way in which a source is run.
enum class Form : uint8_t {
  program,
  function,
  /// A function whose file is loaded without its top-level test calls and reads of input.
  function_without_tests,
};

/// "program" or "function".
std::string name_of(Form form);

/// How a validator is called, and how it gives its verdict.
enum class Convention : uint8_t {
  /// INPUT ANSWER FEEDBACK_FOLDER, with the output on standard input. 42 accepts, and 43 rejects.
  package,
  /// INPUT OUTPUT ANSWER. 0 accepts, 7 gives points, and 1, 2, 4 and 8 reject.
  testlib,
  /// The same, but an interactor gets no OUTPUT, and there are only 0 and 1.
  dmoj,
};

constexpr RunLimits kDefaultCompileLimits = {30, 60, 2048 * kMiB};

/// What one machine compiled, for another to use in place of compiling.
struct CompiledFiles {
  /// Covers the source and the tools. Where it differs, the files are not used.
  std::string key;
  Files files;
};

/// A program that is not yet built: a plain value, from which any machine with the toolchain can build it.
struct ProgramSource {
  Source source;
  Form form = Form::program;
  /// The problem's, in either form. One look at the source can then serve both.
  Task task;
  /// A package's own program, which may start others.
  bool is_tool = false;
  RunLimits compile_limits = kDefaultCompileLimits;
  Convention convention = Convention::package;
  /// Only on its way to a worker.
  std::shared_ptr<const CompiledFiles> compiled;
  Probe probe = Probe::none;

  /// What its driver calls; null for a program.
  const Task* called() const { return form != Form::program && task.is_callable() ? &task : nullptr; }
};

/// How a build went, in the author's terms.
struct BuildReport {
  /// Empty if there is a program to run.
  Message error;
  /// False if the tools refused the source itself, whatever form it is in.
  bool compiles = true;
  SourceFacts facts;
  /// What had to be changed.
  Messages notes;
  /// The first line of what the tool says of itself.
  std::string toolchain;
  /// Covers all that the program's behaviour depends on.
  std::string digest;
  /// Only on its way from a worker.
  std::shared_ptr<const CompiledFiles> compiled;
  /// Empty if it was built on this machine.
  std::string worker;
};

/// How many inputs one process of a function serves.
enum class Reuse : uint8_t {
  /// One.
  none,
  /// One after another, each on a newly loaded solution.
  reload,
  /// One game, but it starts as a copy of a process that has had the same replies so far.
  resume,
};

/// A lone file is compiled under a plain name, since its own may mean something to the tools.
struct Renaming {
  std::string staged;
  std::string author;

  /// A compiler's or a crash's message, with the author's file name and without our folders.
  std::string in_author_terms(const std::string& message) const;
};

/// A built program: all that it needs but its toolchain.
struct Program {
  const Recipe* recipe = nullptr;
  bool is_function = false;
  Convention convention = Convention::package;
  std::string bundle;
  /// Its data files, which it expects in its working folder.
  Files working_files;
  Strings command;
  /// Empty if each run starts its runtime anew.
  Strings warm_command;
  Strings environment;
  Confinement confinement;
  Renaming renaming;

  /// The language's own overhead is added to the memory limit.
  Launch launch(RunLimits limits, const Strings& arguments, Reuse reuse = Reuse::none) const;
  /// Standard error, without the driver's frames.
  std::string in_author_terms(const std::string& errors) const;
};

}  // namespace umpire
