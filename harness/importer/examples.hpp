#pragma once

// Finds a statement's examples, as they are written.

#include "importer/document.hpp"
#include "support/table.hpp"

namespace umpire {

/// One of a statement's examples, as its test files will have it.
struct Example {
  std::string input;
  std::string answer;
};

/// At most one of the two is filled.
struct WrittenExamples {
  /// A header, then a row for each.
  std::vector<TableRow> table;
  /// What stands after labels such as "Input" and "Output".
  std::vector<Example> labelled;
  /// The values stand on their labels' own lines, as a function's do.
  bool is_inline = false;
  /// Where it was not plain what belongs to an example.
  Messages remarks;

  bool empty() const { return table.empty() && labelled.empty(); }
  bool is_for_function() const { return !table.empty() || is_inline; }
};

/// Throws UserError, which names the file, if an input has no output.
WrittenExamples examples_in(const Document& document, const std::string& file_name);

/// The same for a text that may hold nothing else, and whose table may be CSV. There must be some.
WrittenExamples parse_examples(std::string_view text, const std::string& file_name);

}  // namespace umpire
