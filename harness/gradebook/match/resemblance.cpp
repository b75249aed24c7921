#include "gradebook/match/resemblance.hpp"

namespace umpire {
namespace {

/// Many functions can be called with one signature, so the names that the author kept break ties.
int points_for_names(const std::string& text, const Task& task) {
  const auto is_used = [&](const auto& named) { return Pattern("\\b" + named.name + "\\b").found_in(text); };
  const std::vector<Parameter>& parameters = task.entry().parameters;
  const std::span<const Signature> callbacks = task.callbacks();
  if (!std::all_of(callbacks.begin(), callbacks.end(), is_used)) return -1;
  // A one-letter name is in every file.
  const auto is_telling = [&](const Parameter& parameter) { return parameter.name.size() > 1 && is_used(parameter); };
  return (callbacks.empty() ? 0 : 2) +
         static_cast<int>(std::count_if(parameters.begin(), parameters.end(), is_telling));
}

}  // namespace

Resemblance likeness_of(TestRunner& runner, const Submission& submission) {
  const Task& task = runner.problem().task;
  if (!submission.source.fault.empty()) return {};
  const std::string text = submission.source.listing();
  BuildReport build{.compiles = false};
  try {
    build = runner.build(program_of(runner.problem(), submission, task.is_callable() ? Form::function : Form::program))
                .build;
    if (task.is_callable() && build.facts.obstacle == Obstacle::no_function && build.facts.is_program)
      build.facts.is_program =
          runner.build(program_of(runner.problem(), submission, Form::program)).build.facts.is_program;
  } catch (const JudgeError&) {
    // Grading will say what is wrong with the machine.
  }
  // Where the tools cannot tell, as for a file that needs the ones beside it, only its words are left to go by.
  const bool has_function = task.is_callable() && (build.compiles ? build.facts.obstacle != Obstacle::no_function
                                                                  : contains(text, task.entry().name));
  static const Pattern main(R"((?i)\bmain\s*\(|__main__)");
  if (!has_function)
    return {(build.compiles ? build.facts.is_program : main.found_in(text)) ? 1 : 0, 0, build.compiles};
  const int names = points_for_names(text, task);
  const bool may_be_called =
      build.compiles ? build.error.empty() && build.facts.doubt != Obstacle::wrong_signature : names > 0;
  return {2, may_be_called ? 1 + names : 0, build.compiles};
}

}  // namespace umpire
