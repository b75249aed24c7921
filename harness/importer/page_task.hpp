#pragma once

// Works out what a page asks for, from its examples, its statement and any code that came with it.

#include "importer/page.hpp"
#include "task/task.hpp"

namespace umpire {

/// A task with its examples, and what is still uncertain of it.
struct FoundTask {
  Task task;
  std::vector<Example> examples;
  /// The parameters whose width is not known.
  Strings may_widen;
  /// The code's own names for the parameters, in their order.
  Strings other_names;
  /// No code declares the result's type, so the model may show it to be a long, or a string.
  bool is_result_open = false;
  /// No code shows the function's name.
  bool is_name_assumed = false;
};

/// `given` is the user's own declaration, or empty. Throws UserError.
FoundTask task_on(const Page& page, const WrittenExamples& written, const std::string& given);

}  // namespace umpire
