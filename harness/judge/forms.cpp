#include "judge/forms.hpp"

namespace umpire {

FormChoices::FormChoices(TestRunner& runner, Submission submission)
    : runner_(runner), submission_(std::move(submission)) {
  if (submission_.form == Form::function && !runner.problem().task.is_callable())
    throw UserError(say("{}: it has no `function` in umpire.yaml, so it takes only programs. Leave out --form.",
                        runner.problem().id));
}

Solution FormChoices::build(Form form) { return runner_.build(program_of(runner_.problem(), submission_, form)); }

Solution FormChoices::first() {
  const bool must_be_function = submission_.form ? submission_.form == Form::function : !submission_.entry.empty();
  const bool can_be_function = runner_.problem().task.is_callable() && submission_.form != Form::program &&
                               (must_be_function || submission_.source.recipe->has_driver());
  if (!can_be_function) return build(Form::program);
  Solution function = build(Form::function);
  const SourceFacts& facts = function.build.facts;
  const bool may_be_program = !must_be_function && function.build.compiles && facts.is_program;
  if (may_be_program && facts.obstacle == Obstacle::no_function) {
    Solution program = build(Form::program);
    return program.build.facts.is_program ? program : function;
  }
  may_skip_tests_ = function.is_built() && facts.can_skip_tests;
  has_tests_ = !facts.test_lines.empty();
  may_be_program_ = may_be_program;
  return function;
}

std::optional<Solution> FormChoices::next(bool failed_to_load, const Test& probe, const CaseLimits& limits) {
  if (std::exchange(may_skip_tests_, false) && (has_tests_ || failed_to_load))
    return build(Form::function_without_tests);
  if (!std::exchange(may_be_program_, false)) return {};
  Solution program = build(Form::program);
  // One that only prints its own test calls could pass a sample by them.
  if (program.is_built() && runner_.reads_input(program, probe, limits)) return program;
  return {};
}

bool does_better(const Result& later, const Solution& later_solution, const Result& earlier) {
  // A judge error wins, since the grade that it hides could be the best.
  const auto merit = [](const Result& result) {
    return std::tuple(result.verdict == Verdict::JE, result.score, result.verdict == Verdict::AC, result.passed_cases(),
                      result.verdict != Verdict::CE);
  };
  // Where both fail alike, the failure that the test calls had no part in is the clearer one.
  const bool wins_ties =
      later_solution.program->form == Form::function_without_tests && !later_solution.build.facts.test_lines.empty();
  return merit(later) > merit(earlier) || (wins_ties && merit(later) == merit(earlier));
}

}  // namespace umpire
