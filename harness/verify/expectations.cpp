#include "verify/expectations.hpp"

#include <fmt/format.h>

#include "judge/time_limit.hpp"

namespace umpire {
namespace {

constexpr double kScoreTolerance = 1e-6;

bool is_among(Verdict verdict, const std::vector<Verdict>& verdicts) {
  const Verdict counted = verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::RTE : verdict;
  return std::find(verdicts.begin(), verdicts.end(), counted) != verdicts.end();
}

std::string verdict_list(const std::vector<Verdict>& verdicts, const char* between = " or ") {
  Strings names;
  for (const Verdict verdict : verdicts) names.push_back(name_of(verdict));
  return join(names, between);
}

/// To follow a statement of what a solution got.
std::string cause_of(const Result& result) {
  return result.verdict == Verdict::AC ? "" : ": " + result.message.english();
}

bool is_in_range(double score, const std::pair<double, double>& range, double tolerance) {
  return score >= range.first - tolerance && score <= range.second + tolerance;
}

void check_cases(const Expectation& rule, const Result& result, Strings& faults) {
  const Pattern scope = glob_pattern(rule.scope.empty() ? "*" : rule.scope);
  std::vector<const CaseResult*> cases;
  for (const CaseResult& test : result.cases) {
    if (test.verdict != Verdict::SKIP && scope.found_in(test.name)) cases.push_back(&test);
  }
  if (cases.empty()) return faults.push_back("`" + rule.scope + "` matches no test case");
  const auto find = [&](auto is_it) { return std::find_if(cases.begin(), cases.end(), is_it); };
  const auto forbidden =
      find([&](const CaseResult* test) { return !rule.permitted.empty() && !is_among(test->verdict, rule.permitted); });
  if (forbidden != cases.end()) {
    faults.push_back(fmt::format("{} gets {}: {}; only {} is permitted", (*forbidden)->name,
                                 name_of((*forbidden)->verdict), (*forbidden)->message.english(),
                                 verdict_list(rule.permitted)));
  }
  if (!rule.required.empty() &&
      find([&](const CaseResult* test) { return is_among(test->verdict, rule.required); }) == cases.end()) {
    const bool passes_all = find([](const CaseResult* test) { return test->verdict != Verdict::AC; }) == cases.end();
    faults.push_back(fmt::format("{} is required on some case{}, but {}", verdict_list(rule.required),
                                 rule.scope.empty() ? "" : " of " + rule.scope,
                                 passes_all ? "it passes them all" : "none gets that"));
  }
  const auto has_message = [&](const CaseResult* test) {
    return has(test->found_messages, rule.message) || contains(test->message.english(), rule.message);
  };
  if (!rule.message.empty() && find(has_message) == cases.end()) {
    faults.push_back("no case has the judge message `" + rule.message + "`");
  }
}

void check_score(const Expectation& rule, const Graded& graded, Strings& faults) {
  if (!rule.score) return;
  const auto [lowest, highest] = *rule.score;
  const Pattern scope = glob_pattern(rule.scope);
  const std::string* matched = nullptr;
  for (const GroupResult& group : graded.groups) {
    const bool is_below_match = matched != nullptr && (matched->empty() || group.name.starts_with(*matched + "/"));
    if (is_below_match || !scope.found_in(group.name)) continue;
    matched = &group.name;
    if (is_in_range(group.score, *rule.score, rule.score_tolerance)) continue;
    faults.push_back(fmt::format("the score{} is {}, not {}", group.name.empty() ? "" : " of " + group.name,
                                 format_number(group.score),
                                 format_number(lowest) + (highest > lowest ? " to " + format_number(highest) : "")));
  }
  if (matched == nullptr) faults.push_back("`" + rule.scope + "` matches no group, so it has no score");
}

void check_group_verdicts(const Problem& problem, const Expectation& rule, const Graded& graded, Strings& doubts) {
  if (rule.group_verdicts.empty()) return;
  static const Pattern digits(R"(\d+)");
  std::multimap<double, Verdict> by_number;
  for (size_t i = 1; i < problem.groups.size(); ++i) {
    if (problem.groups[problem.groups[i].parent].name != "secret") continue;
    const auto number = digits.find(problem.groups[i].name);
    by_number.emplace(number.empty() ? 0 : parse_number(number[0]).value_or(0), graded.groups[i].verdict);
  }
  std::vector<Verdict> got;
  got.reserve(by_number.size());
  for (const auto& [number, verdict] : by_number) got.push_back(verdict);
  const auto is_as_expected = [](Verdict verdict, Verdict expected) {
    return verdict == expected || is_among(verdict, {expected});
  };
  if (!std::equal(got.begin(), got.end(), rule.group_verdicts.begin(), rule.group_verdicts.end(), is_as_expected))
    doubts.push_back("its groups get " + verdict_list(got, " ") + ", not " + verdict_list(rule.group_verdicts, " "));
}

void check_ranges(const Problem& problem, const Graded& graded, Strings& faults) {
  if (!problem.is_scoring) return;
  // From the end, so that a subgroup is named rather than the parents that it takes out of range.
  for (size_t i = problem.groups.size(); i-- > 0;) {
    const GroupResult& group = graded.groups[i];
    const auto [lowest, highest] = problem.groups[i].range;
    if (group.verdict != Verdict::AC || is_in_range(group.score, {lowest, highest}, kScoreTolerance)) continue;
    return faults.push_back(
        fmt::format("it scores {} in data/{}, outside that group's `range` of {:g} to {:g}. Mend its testdata.yaml",
                    format_number(group.score), group.name, lowest, highest));
  }
}

void check_overall(const Problem& problem, const Expectation& rule, const Graded& graded, Breaches& found) {
  const GroupResult& whole = graded.groups[0];
  const Result& result = graded.result;
  const bool is_full = whole.score >= whole.max_score - kScoreTolerance;
  // A package's grader may accept anything, even a solution that fails every case.
  const bool is_accepted = problem.scoring.scheme != Scheme::shares
                               ? whole.verdict == Verdict::AC && (result.verdict == Verdict::AC || whole.score != 0)
                               : whole.score > 0;
  const std::string got = fmt::format("it gets {} with {} points", name_of(result.verdict), format_number(whole.score));
  if (rule.overall == Expectation::Overall::accepted && !(is_accepted && (is_full || whole.max_score == kUnbounded)))
    (is_accepted && !problem.authoring.accepted_needs_full_marks ? found.doubts : found.faults)
        .push_back(got + ", not full marks" + cause_of(result));
  if (rule.overall == Expectation::Overall::partially_accepted && (!is_accepted || is_full))
    found.faults.push_back(got + ", which is not a partial score" + cause_of(result));
}

bool lists(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::find(verdicts.begin(), verdicts.end(), verdict) != verdicts.end();
}

void check_final_verdict(const Expectation& rule, const Result& result, Strings& faults) {
  if (rule.final_verdicts.empty() || lists(rule.final_verdicts, result.verdict)) return;
  faults.push_back("it gets " + name_of(result.verdict) + ", not " + verdict_list(rule.final_verdicts) +
                   cause_of(result));
}

bool expects_compile_error(const Expectation& rule) {
  return lists(rule.final_verdicts, Verdict::CE) || lists(rule.required, Verdict::CE) ||
         (rule.required.empty() && lists(rule.permitted, Verdict::CE));
}

void check_margins(const Limits& limits, const Expectation& rule, const Result& result, bool limit_was_inferred,
                   Strings& faults) {
  const double slowest = slowest_case_seconds(result, rule.scope);
  const double limit = result.limits.time_seconds;
  if (rule.bounds_time_from_below && !limit_was_inferred && slowest * limits.accepted_to_limit > limit) {
    faults.push_back(fmt::format("it takes {:.2f} s, so the time limit of {} s does not leave a margin of {}×", slowest,
                                 format_number(limit), format_number(limits.accepted_to_limit)));
  }
  if (rule.bounds_time_from_above && slowest < limit * limits.limit_to_too_slow) {
    faults.push_back(fmt::format("it takes only {:.2f} s, short of the margin of {}× the time limit of {} s", slowest,
                                 format_number(limits.limit_to_too_slow), format_number(limit)));
  }
}

}  // namespace

Breaches broken_expectations(const Problem& problem, const Reference& reference, const Graded& graded) {
  const Result& result = graded.result;
  const std::vector<Expectation>& rules = reference.expectations;
  if (result.verdict == Verdict::CE && std::any_of(rules.begin(), rules.end(), expects_compile_error)) return {};
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE)
    return {{(meaning_of(result.verdict) + ": " + result.message).english()}};
  Breaches all;
  for (const Expectation& rule : rules) {
    Breaches found;
    check_cases(rule, result, found.faults);
    check_final_verdict(rule, result, found.faults);
    check_score(rule, graded, found.faults);
    check_overall(problem, rule, graded, found);
    check_group_verdicts(problem, rule, graded, found.doubts);
    if (found.faults.empty() && all.faults.empty())
      check_margins(problem.limits, rule, result, problem.limits.time_seconds == 0,
                    problem.authoring.margins_bind ? found.faults : found.doubts);
    for (const std::string& fault : found.faults) all.faults.push_back(fault + " (rule: " + rule.origin + ")");
    for (const std::string& doubt : found.doubts) all.doubts.push_back(doubt + " (rule: " + rule.origin + ")");
  }
  check_ranges(problem, graded, all.faults);
  return all;
}

}  // namespace umpire
