#pragma once

#include "importer/statement_rules.hpp"
#include "problem/bare_problem.hpp"
#include "problem/problem.hpp"
#include "report/locale.hpp"

namespace umpire {

/// What `new` and `import` write as a package.
struct PackageDraft {
  std::string title;
  std::string url;
  std::string number;
  int level = 0;
  std::string topic;
  double time_seconds = 5;
  double memory_mib = 512;
  /// Markdown, in this language.
  std::string statement;
  std::string language;
  Task task;
  double tolerance = 0;
  Spacing spacing = Spacing::exact;
  LimitsByLanguage language_limits;
  StatementRules rules;
  std::vector<Example> examples;
  /// By their names in submissions/accepted.
  Files solutions;
  Answers answers = Answers::one;
  NamedFiles named_files;
  /// How far its hidden tests go, if it is to say so.
  std::optional<Tested> tested;
};

/// Comments are in the locale's language.
Files package_files(const PackageDraft& draft, const Locale& locale);

/// The statement of a problem that has none: what to write.
Message task_sentence(const Task& task);

}  // namespace umpire
