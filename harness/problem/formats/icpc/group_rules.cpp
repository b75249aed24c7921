#include "problem/formats/icpc/group_rules.hpp"

#include <numeric>

#include "problem/formats/domjudge/domjudge.hpp"

namespace umpire {
namespace {

std::vector<Case*> own_cases(Problem& problem, size_t index) {
  std::vector<Case*> own;
  for (size_t i = problem.groups[index].first_case; i < problem.groups[index].end_case; ++i) {
    if (problem.cases[i].group == index) own.push_back(&problem.cases[i]);
  }
  return own;
}

/// The 2023-07 draft kept these keys under `scoring`.
const Yaml& scoring_key(const Yaml& settings, std::string_view key, std::string_view draft_key) {
  return settings[key] ? settings[key] : settings["scoring"][draft_key];
}

std::optional<double> stated_max_score(const Yaml& settings) {
  const Yaml& given = scoring_key(settings, "max_score", "score");
  if (!given) return {};
  if (given.text() == "unbounded") return kUnbounded;
  if (given.number(0) < 0) given.fail(say("must not be negative"));
  return given.number(0);
}

void read_required_groups(Problem& problem, size_t index, const Yaml& given) {
  for (const std::string& name : given.texts()) {
    const auto is_it = [&](const Group& other) {
      return other.name == name && other.end_case <= problem.groups[index].first_case;
    };
    const auto earlier_end = problem.groups.begin() + static_cast<ptrdiff_t>(index);
    const auto found = std::find_if(problem.groups.begin(), earlier_end, is_it);
    if (found == earlier_end && name != "sample")
      given.fail(say("there is no earlier group `{}`. Name one such as sample or secret/small", name));
    if (found != earlier_end)
      problem.groups[index].required.push_back(static_cast<size_t>(found - problem.groups.begin()));
  }
}

void apply_current_rules(Problem& problem, size_t index, const std::vector<Yaml>& settings) {
  Group& group = problem.groups[index];
  const Yaml& rule = scoring_key(settings[index], "score_aggregation", "aggregation");
  const std::string aggregation =
      rule.one_of({"pass-fail", "sum", "min"}, group.name == "secret" ? "sum" : "pass-fail");
  group.aggregation = aggregation == "sum"   ? Aggregation::sum
                      : aggregation == "min" ? Aggregation::min
                                             : Aggregation::all_or_nothing;
  group.stops_at_failure = group.aggregation != Aggregation::sum;
  if (group.aggregation == Aggregation::all_or_nothing && group.max_score == kUnbounded) {
    settings[index].fail(say("the pass-fail group {} needs a number as its max_score", group.name));
  }
  read_required_groups(problem, index, scoring_key(settings[index], "require_pass", "require_pass"));

  // In a sum, whatever has no stated worth gets an equal share of what is left.
  const std::vector<Case*> cases = own_cases(problem, index);
  double left = group.max_score;
  size_t sharing = cases.size();
  for (const size_t child : group.children) {
    const std::optional<double> stated = stated_max_score(settings[child]);
    if (stated && *stated != kUnbounded) left -= *stated;
    if (!stated) ++sharing;
  }
  if (group.aggregation == Aggregation::sum && left < -1e-6) {
    problem.warnings.push_back("data/" + group.name + ": its groups are worth more than its max_score of " +
                               format_number(group.max_score));
  }
  const double share = group.aggregation == Aggregation::sum
                           ? std::max(left, 0.0) / static_cast<double>(std::max<size_t>(sharing, 1))
                           : group.max_score;
  for (Case* test : cases) test->max_score = share;
  for (const size_t child : group.children) {
    problem.groups[child].max_score = stated_max_score(settings[child]).value_or(share);
    apply_current_rules(problem, child, settings);
  }
}

/// A legacy setting is that of the nearest group above that gives it.
const Yaml& inherited(const Problem& problem, size_t index, const std::vector<Yaml>& settings, std::string_view key) {
  while (index != 0 && !settings[index][key]) index = problem.groups[index].parent;
  return settings[index][key];
}

void apply_legacy_rules(Problem& problem, size_t index, const std::vector<Yaml>& settings) {
  const auto setting = [&](std::string_view key) -> const Yaml& { return inherited(problem, index, settings, key); };
  Group& group = problem.groups[index];
  group.stops_at_failure = setting("on_reject").one_of({"break", "continue"}, "break") == "break";
  group.has_custom_grader = setting("grading").one_of({"default", "custom"}, "default") == "custom";
  if (group.has_custom_grader && problem.grader.empty())
    setting("grading").fail(say("there is no grader. Put its source in graders/"));
  group.reject_score = setting("reject_score").number(0);
  read_grader_flags(group, setting("grader_flags"));

  std::vector<double> worths;
  for (Case* test : own_cases(problem, index)) worths.push_back(test->max_score = setting("accept_score").number(1));
  for (const size_t child : group.children) {
    apply_legacy_rules(problem, child, settings);
    if (!group.ignores_sample || problem.groups[child].name != "sample")
      worths.push_back(problem.groups[child].max_score);
  }
  group.range = score_range(setting("range"));
  const bool is_foreseeable = !problem.format.validator_scores && !group.has_custom_grader;
  group.max_score = std::min(group.range.second, is_foreseeable ? best_of(group.aggregation, worths) : kUnbounded);
}

/// Those of the other version's scoring, and any in a problem that has no scores.
void name_unused_keys(Problem& problem, const std::vector<Yaml>& settings) {
  const Strings current = {"max_score", "score_aggregation", "require_pass", "scoring"};
  const Strings legacy = {"accept_score", "reject_score", "grader_flags", "range"};
  Strings unused = problem.is_scoring && problem.scoring.scheme == Scheme::shares ? legacy : current;
  if (!problem.is_scoring) append(unused, {"accept_score", "reject_score"});
  for (const Yaml& file : settings) {
    for (const std::string& key : unused) {
      if (!file[key]) continue;
      problem.warnings.push_back(file[key].where() +
                                 (problem.is_scoring
                                      ? ": not used, since it is not of the version " + problem.format.version
                                      : ": not used, since problem.yaml lacks `type: scoring`"));
    }
  }
}

}  // namespace

void read_grader_flags(Group& group, const Yaml& given) {
  static const std::map<std::string, Aggregation> aggregations = {
      {"sum", Aggregation::sum}, {"avg", Aggregation::average}, {"min", Aggregation::min}, {"max", Aggregation::max}};
  static const std::map<std::string, VerdictRule> rules = {
      {"first_error", VerdictRule::first_error},
      {"worst_error", VerdictRule::worst_error},
      {"no_errors", VerdictRule::worst_error},  // Its name before the format was written down.
      {"always_accept", VerdictRule::always_accept}};
  group.aggregation = Aggregation::sum;
  group.verdict_rule = VerdictRule::worst_error;
  group.grader_arguments = words_of(given.text());
  if (group.has_custom_grader) return;
  for (const std::string& flag : group.grader_arguments) {
    if (aggregations.contains(flag)) {
      group.aggregation = aggregations.at(flag);
    } else if (rules.contains(flag)) {
      group.verdict_rule = rules.at(flag);
    } else if (flag == "accept_if_any_accepted") {
      group.accepts_if_any = true;
    } else if (flag == "ignore_sample") {
      group.ignores_sample = group.name.empty();
    } else {
      given.fail(say("the default grader has no flag `{}`. Remove it, or set `grading: custom`", flag));
    }
  }
}

std::pair<double, double> score_range(const Yaml& given) {
  const Strings ends = words_of(given.text());
  if (ends.size() != 2) return {-kUnbounded, kUnbounded};
  return {parse_number(ends[0]).value_or(-kUnbounded), parse_number(ends[1]).value_or(kUnbounded)};
}

double best_of(Aggregation aggregation, const std::vector<double>& worths) {
  if (worths.empty()) return 0;
  if (aggregation == Aggregation::min) return *std::min_element(worths.begin(), worths.end());
  if (aggregation == Aggregation::max) return *std::max_element(worths.begin(), worths.end());
  const double sum = std::accumulate(worths.begin(), worths.end(), 0.0);
  return aggregation == Aggregation::average ? sum / static_cast<double>(worths.size()) : sum;
}

void apply_group_rules(Problem& problem, const std::vector<Yaml>& settings) {
  Group& root = problem.groups[0];
  const auto has_legacy_keys = [](const Yaml& file) {
    return file["grader_flags"] || file["accept_score"] || file["on_reject"];
  };
  if (problem.scoring.scheme == Scheme::as_given) return apply_domjudge_rules(problem, settings);
  if (problem.format.is_legacy() ||
      (problem.format.version.starts_with("2023") && std::any_of(settings.begin(), settings.end(), has_legacy_keys))) {
    problem.scoring.scheme = Scheme::accepted_only;
    apply_legacy_rules(problem, 0, settings);
  }
  name_unused_keys(problem, settings);
  if (!problem.is_scoring) {
    for (Group& group : problem.groups) {
      group.aggregation = Aggregation::all_or_nothing;
      group.max_score = group.name.empty() || group.name == "secret" ? kFullScore : 0;
    }
  } else if (problem.scoring.scheme == Scheme::shares) {
    root.aggregation = Aggregation::sum;
    root.stops_at_failure = false;
    for (const size_t child : root.children) {
      if (problem.groups[child].name != "secret") continue;
      root.max_score = problem.groups[child].max_score = stated_max_score(settings[child]).value_or(kFullScore);
      apply_current_rules(problem, child, settings);
    }
  }
}

}  // namespace umpire
