#include "judge/hints.hpp"

#include "support/encoding.hpp"

namespace umpire {
namespace {

/// The first line that names a file of test data; else empty.
std::string line_with_file_name(const Source& source) {
  static const Pattern line(R"(^[ \t]*[^\s/#*].*["'][^"'\n]*\.(?:txt|in|inp|out|dat)["'].*$)");
  const std::string text = source.listing();
  const auto found = line.find(text);
  return found.empty() ? "" : excerpt(trim(found[0]), 100);
}

}  // namespace

Messages hints_for(TestRunner& runner, const Submission& submission, const Solution& solution, const Result& result,
                   const std::vector<FailedTest>& failures) {
  if (failures.empty() || result.verdict == Verdict::JE || result.verdict == Verdict::CE) return {};
  const auto& [test, run] = failures[0];
  const bool passes_nothing = result.passed_cases() == 0;
  Messages hints;
  // `system("pause")` is refused too, and harms no answer.
  if (run.ending.tried_to_fork && (passes_nothing || run.ruling.verdict != Verdict::WA)) {
    hints.push_back(
        say("It tried to start another process, as multiprocessing.Pool, fork and system do. That is refused: a "
            "solution is one process, and may use threads."));
  }
  const std::optional<Signature>& signature = solution.program->signature;
  const Recipe& recipe = *submission.source.recipe;
  const Obstacle doubt = solution.build.facts.doubt;
  if (solution.is_function()) {
    if (passes_nothing && doubt != Obstacle::none && signature && run.call != CallEnd::returned_nothing)
      hints.push_back(explain(doubt, recipe, *signature));
    return hints;
  }
  const std::string line = line_with_file_name(submission.source);
  const bool may_lack_function = passes_nothing && signature && recipe.has_driver() && !submission.form;
  if (line.empty() && !may_lack_function) return hints;
  const bool wrote_elsewhere = run.ending.left_files && run.output.empty();
  const bool ignores_input =
      !wrote_elsewhere && run.ruling.verdict != Verdict::MLE && !runner.reads_input(solution, test, result.limits);
  if (!line.empty() && (wrote_elsewhere || ignores_input)) {
    hints.push_back(say(
        "`{}` names a file, but a judge gives the input on standard input and reads standard output. Remove the line.",
        line));
  } else if (may_lack_function && ignores_input) {
    hints.push_back(explain(Obstacle::no_function, recipe, *signature));
  }
  return hints;
}

}  // namespace umpire
