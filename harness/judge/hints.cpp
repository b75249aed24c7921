#include "judge/hints.hpp"

#include "language/installation.hpp"
#include "problem/comparison.hpp"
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

bool differs_in_last_digits(const Problem& problem, const Test& test, const TestRun& run) {
  if (run.ruling.verdict != Verdict::WA || !problem.output_validators.empty()) return false;
  // With whole numbers on both sides, a near miss is just a miss.
  static const Pattern long_fraction(R"(\.\d{4})");
  if (!long_fraction.found_in(test.answer) && !long_fraction.found_in(run.output)) return false;
  ComparisonRules lenient({"case_sensitive", "float_tolerance", "1e-4"});
  lenient.spacing = problem.spacing;
  return !difference_in_output(problem.task, test.input, test.answer, run.output, lenient, false);
}

/// Only a hint, so a glance at the text will do.
bool looks_like_a_function(const Source& source) {
  static const Pattern declaration(R"(\bsolution\s*[(=]|\b(?:class|struct)\s+Solution\b)");
  return declaration.found_in(source.listing());
}

Message lack_of_signature() {
  return say(
      "It looks like a function, but this problem has no signature, so it takes a program that reads standard input. "
      "Make the problem with --signature to grade functions.");
}

}  // namespace

std::string older_language_in(const Recipe& recipe, const Result& result) {
  const bool has_failed_so = result.verdict == Verdict::CE || result.verdict == Verdict::RTE;
  return has_failed_so && recipe.run.older_language_sign.found_in(result.message.english()) ? recipe.run.older_language
                                                                                            : "";
}

std::vector<Hint> hints_for(TestRunner& runner, const Submission& submission, const Solution& solution,
                            const Result& result, const std::vector<FailedTest>& failures) {
  const bool is_stray_function = !runner.problem().task.is_callable() && looks_like_a_function(submission.source);
  if (result.verdict == Verdict::CE && is_stray_function && !solution.build.facts.is_program)
    return {{lack_of_signature()}};
  if (const std::string older = older_language_in(*submission.source.recipe, result); !older.empty())
    return {{say("It seems to be in {}, which is not supported.", older)}};
  if (failures.empty() || result.verdict == Verdict::JE || result.verdict == Verdict::CE) return {};
  const auto& [test, run] = failures[0];
  const bool passes_nothing = result.passed_cases() == 0;
  std::vector<Hint> hints;
  // What happens on every test tells nothing of any one.
  const auto add = [&](Message text) { hints.push_back({std::move(text), !passes_nothing}); };
  // `system("pause")` is refused too, and harms no answer.
  if (run.ending.tried_to_fork && (passes_nothing || run.ruling.verdict != Verdict::WA)) {
    add(
        say("It tried to start another process, as multiprocessing.Pool, fork and system do. That is refused: a "
            "solution is one process, and may use threads."));
  }
  if (differs_in_last_digits(runner.problem(), test, run)) {
    hints.push_back({say("Only the last digits differ. If the statement allows an error, make the problem with `umpire "
                         "new --tolerance`, or set float_tolerance in a package's test_group.yaml."),
                     true});
  }
  if (!is_utf8(test.input) || !is_utf8(test.answer))
    hints.push_back({say("This test is not UTF-8, and was used byte for byte. If it is text in another encoding, name "
                         "that with --encoding."),
                     true});
  const Task& task = solution.program->task;
  const Recipe& recipe = *submission.source.recipe;
  if (const auto library = recipe.run.missing_library.find(run.prints); !library.empty()) {
    const auto package = recipe.run.library_packages.find(std::string(library[1]));
    if (package != recipe.run.library_packages.end()) {
      const std::string command = Installer::here().system_command(package->second);
      add(command.empty() ? say("{} is not installed for {}.", package->first, recipe.name)
                          : say("{} is not installed for {}. If the problem allows it, run `{}`.", package->first,
                                recipe.name, command));
    }
  }
  const Obstacle doubt = solution.build.facts.doubt;
  if (solution.is_function()) {
    if (passes_nothing && doubt != Obstacle::none && task.is_callable() && run.call != CallEnd::returned_nothing)
      add(explain(doubt, recipe, task));
    return hints;
  }
  const std::string line = runner.problem().named_files.empty() ? line_with_file_name(submission.source) : "";
  const bool may_lack_function = passes_nothing && task.is_callable() && recipe.has_driver() && !submission.form;
  if (is_stray_function && passes_nothing && run.ruling.verdict != Verdict::MLE &&
      !runner.reads_input(solution, test, result.limits))
    add(lack_of_signature());
  if (line.empty() && !may_lack_function) return hints;
  const bool wrote_elsewhere = run.ending.left_files && run.output.empty();
  const bool ignores_input =
      !wrote_elsewhere && run.ruling.verdict != Verdict::MLE && !runner.reads_input(solution, test, result.limits);
  if (!line.empty() && (wrote_elsewhere || ignores_input)) {
    add(say(
        "`{}` names a file, but a judge gives the input on standard input and reads standard output. Remove the line.",
        line));
  } else if (may_lack_function && ignores_input) {
    add(explain(Obstacle::no_function, recipe, task));
  }
  return hints;
}

}  // namespace umpire
