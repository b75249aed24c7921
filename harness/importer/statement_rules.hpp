#pragma once

// Turns a statement's constraints into rules.

#include "importer/examples.hpp"
#include "task/task.hpp"

namespace umpire {

/// The rules that came of a statement, and what was left unread.
struct StatementRules {
  /// A line of the statement with the rules made of it, which are none if it rules out no input.
  struct Line {
    std::string source;
    Strings rules;
  };

  Strings layout;
  std::vector<Line> lines;
  /// What the statement leaves unsaid, and every example does.
  Strings implied;
  /// What the unread lines may mean, since every example does it.
  Strings guessed;
  /// The lines that were not understood in full, and those that an example breaks.
  Strings unread;
  /// The parts that no line bounds.
  Strings unbounded;
  /// The lines whose lost superscripts were put back, as they were read.
  Strings restored;

  /// Whether it has the statement's bound on each array's length, if there is one.
  bool has_every_size = true;
  /// An unread line asks for something that inputs made from these rules would seldom have.
  bool has_unmet_line = false;

  Strings all() const;
  bool is_complete() const { return unread.empty() && unbounded.empty() && !all().empty(); }
};

/// What rules are read from, and checked against.
struct RuleSources {
  const Document& statement;
  const std::vector<Example>& examples;
  /// The parameters whose width is not known. One becomes a long if its bounds need that.
  Strings may_widen;
  /// Other names for the parameters, in their order.
  Strings other_names;
  bool lost_superscripts = false;
};

/// For a program it needs the statement to say what each line of the input holds. Every rule
/// that it gives holds for every example.
StatementRules read_statement_rules(const RuleSources& sources, Task& task);

}  // namespace umpire
