#pragma once

// The examples of a class: the calls, their arguments, and their results.

#include "importer/examples.hpp"
#include "task/task.hpp"

namespace umpire {

/// One call in an example, as it is written.
struct WrittenCall {
  std::string name;
  Strings arguments;
  std::string result;
};

/// The calls of each example. Empty unless every example is two arrays and a third of results, all as long.
std::vector<std::vector<WrittenCall>> calls_in(const WrittenExamples& written);

/// Throws UserError, which names the file.
std::vector<Example> class_examples(const WrittenExamples& written, const MethodsTask& task,
                                    const std::string& file_name);

}  // namespace umpire
