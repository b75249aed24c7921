#include "judge/time_limit.hpp"

namespace umpire {
namespace {

constexpr double kLimitWhileInferring = 60;
constexpr double kLimitWithoutReferences = 5;

}  // namespace

double slowest_case_seconds(const Result& result, const std::string& scope) {
  const Pattern pattern = glob_pattern(scope.empty() ? "*" : scope);
  double slowest = 0;
  for (const CaseResult& test : result.cases) {
    const double ms = test.verdict == Verdict::TLE && test.was_killed ? kUnbounded : test.cpu_ms;
    if (pattern.found_in(test.name)) slowest = std::max(slowest, ms / 1000);
  }
  return slowest;
}

double infer_time_limit(Grader& grader, const Problem& problem, const Request& request) {
  // One that must fail somewhere still bounds the limit on the cases after that.
  GradeOptions options{.all_cases = true};
  options.limits = stated_limits(problem);
  options.limits->time_seconds = kLimitWhileInferring;
  std::optional<double> slowest;
  for (const Reference& reference : problem.references) {
    // A rule on only some groups may belong to a solution that never ends on the others.
    options.scopes.clear();
    for (const Expectation& rule : reference.expectations) {
      if (rule.bounds_time_from_below) options.scopes.push_back(rule.scope);
    }
    if (options.scopes.empty()) continue;
    if (has(options.scopes, "")) options.scopes.clear();
    try {
      const Graded graded = grader.grade(load_reference(problem, reference), options);
      const Result& result = graded.result;
      // A limit that a fault of the machine had a part in would be held against everyone.
      if (result.verdict == Verdict::JE && !graded.lacks_toolchain)
        throw JudgeError("the time limit cannot be inferred from " + reference.name + ": " + result.message);
      const bool ran = result.verdict != Verdict::CE && result.verdict != Verdict::JE && result.verdict != Verdict::TLE;
      if (ran) slowest = std::max(slowest.value_or(0), slowest_case_seconds(result, ""));
    } catch (const UnsupportedLanguage&) {
      continue;  // `verify` lists it.
    }
  }
  const Limits& limits = problem.limits;
  const double seconds = slowest
                             ? std::max(1.0, std::ceil(*slowest * limits.accepted_to_limit / limits.time_resolution)) *
                                   limits.time_resolution
                             : kLimitWithoutReferences;
  request.notify(TimeLimitChosen{problem.id, seconds, slowest.has_value()});
  return seconds;
}

}  // namespace umpire
