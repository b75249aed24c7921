#include "judge/time_limit.hpp"

#include "judge/grading.hpp"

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

double infer_time_limit(Judge& judge) {
  GradeOptions options;
  options.limits = judge.stated_limits();
  options.limits->time_seconds = kLimitWhileInferring;
  options.compare_with_model = false;
  std::optional<double> slowest;
  for (const Reference& reference : judge.references()) {
    // A rule on only some groups may belong to a solution that never ends on the others.
    const auto bounds = [](const Expectation& rule) { return rule.bounds_time_from_below && rule.scope.empty(); };
    if (std::none_of(reference.expectations.begin(), reference.expectations.end(), bounds)) continue;
    try {
      const Result result = grade(judge, judge.load_reference(reference), options).result;
      const bool ran = result.verdict != Verdict::CE && result.verdict != Verdict::JE && result.verdict != Verdict::TLE;
      if (ran) slowest = std::max(slowest.value_or(0), slowest_case_seconds(result, ""));
    } catch (const UnsupportedLanguage&) {
      continue;  // `verify` lists it.
    }
  }
  const Limits& limits = judge.problem().limits;
  const double seconds = slowest
                             ? std::max(1.0, std::ceil(*slowest * limits.accepted_to_limit / limits.time_resolution)) *
                                   limits.time_resolution
                             : kLimitWithoutReferences;
  judge.court().listener.notice(judge.problem().id + " states no time limit; using " + format_number(seconds) + " s" +
                                (slowest ? ", inferred from its reference solutions." : "."));
  return seconds;
}

}  // namespace umpire
