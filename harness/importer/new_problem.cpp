#include "importer/new_problem.hpp"

#include "importer/package_draft.hpp"
#include "inputs/check/check.hpp"
#include "inputs/generate/generator.hpp"
#include "judge/submission.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

void require_examples_within(const inputs::Rules& rules, const std::vector<Example>& examples) {
  for (size_t i = 0; i < examples.size(); ++i) {
    if (const std::optional<Message> fault = inputs::fault_in(rules, examples[i].input))
      throw UserError(say("example {} is not a valid input: {}. Mend the example or the rule.", i + 1, *fault));
  }
  inputs::simplest_input(rules);
}

}  // namespace

void write_new_problem(const fs::path& folder, const ProblemSketch& sketch, const std::vector<Example>& examples,
                       const fs::path& model, const Locale& locale) {
  const Problem problem = bare_problem(sketch);
  if (problem.rules) require_examples_within(*problem.rules, examples);
  if (!model.empty()) load_submission(problem, model);
  if (fs::exists(folder) && !(is_folder(folder) && fs::is_empty(folder)))
    throw UserError(say("{}: is already there. Name a new or empty folder.", folder.string()));
  fs::create_directories(folder / "submissions" / "accepted");
  fs::create_directories(folder / "generators");
  PackageDraft draft{.title = decode_name(fs::canonical(folder).filename().string()),
                     .statement = locale(task_sentence(sketch.task)) + "\n",
                     .language = locale.id(),
                     .task = sketch.task,
                     .tolerance = sketch.tolerance,
                     .examples = examples,
                     .answers = sketch.answers};
  for (const inputs::Written& line : sketch.layout) draft.rules.layout.push_back(line.text);
  for (const inputs::Written& rule : sketch.rules) draft.rules.lines.push_back({"", {rule.text}});
  if (!model.empty()) draft.solutions = is_folder(model) ? in_folder("model/", read_files(model)) : read_files(model);
  write_files(folder, package_files(draft, locale));
}

}  // namespace umpire
