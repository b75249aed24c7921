#include "problem/formats/domjudge/domjudge.hpp"

#include <set>

#include "problem/formats/formats.hpp"
#include "problem/formats/icpc/group_rules.hpp"
#include "problem/tool_files.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

/// A tag gives a score to two decimals.
constexpr double kTagRounding = 0.005;

struct Tag {
  bool is_score = false;
  std::string value;

  bool operator<(const Tag& other) const { return std::tie(is_score, value) < std::tie(other.is_score, other.value); }
};

std::set<Tag> tags_in(const Strings& texts) {
  static const Pattern tag(R"((?i)@EXPECTED_(?:RESULTS|(SCORE))@:[ \t]*([-+\w., \t]*))");
  std::set<Tag> tags;
  for (const std::string& text : texts) {
    for (auto found = tag.find(text); !found.empty(); found = tag.find(text, end_in(text, found[0]))) {
      const std::string value(trim(found[2]));
      tags.insert({!found[1].empty() && parse_number(value), value});
    }
  }
  return tags;
}

/// Empty unless every word is known.
std::vector<Verdict> verdicts_in_tag(const std::string& value) {
  std::vector<Verdict> all;
  for (const std::string& word : split(value, ',')) {
    const std::vector<Verdict> verdicts = verdicts_named_by_domjudge(trim(word));
    if (verdicts.empty()) return {};
    for (const Verdict verdict : verdicts) {
      if (std::count(all.begin(), all.end(), verdict) == 0) all.push_back(verdict);
    }
  }
  return all;
}

void apply_to_group(Problem& problem, size_t index, const std::vector<Yaml>& settings) {
  const Yaml& own = settings[index];  // Nothing is inherited.
  Group& group = problem.groups[index];
  read_grader_flags(group, own["grader_flags"]);
  if (group.accepts_if_any || group.verdict_rule == VerdictRule::always_accept || own["grading"].text() == "custom")
    own.fail(
        "DOMjudge has only the grader flags sum, avg, min, max and ignore_sample. Set `scoring: kattis` in "
        "umpire.yaml");
  group.verdict_rule = VerdictRule::first_error;
  group.stops_at_failure = own["on_reject"].one_of({"break", "continue"}, own ? "break" : "continue") == "break";
  std::vector<double> worths;
  for (const size_t child : group.children) {
    apply_to_group(problem, child, settings);
    const bool is_sample = problem.groups[child].name == "sample";
    // A folder with no settings is no group to DOMjudge.
    if (is_sample && !settings[child]) group.ignores_sample = true;
    if (!is_sample || !group.ignores_sample) worths.push_back(problem.groups[child].max_score);
  }
  if (group.children.empty()) {
    group.flat_score = own["accept_score"].number(0);
    const bool is_foreseeable = problem.output_validators.empty() || own["accept_score"] || !own;
    group.max_score = is_foreseeable ? own["accept_score"].number(0) : score_range(own["range"]).second;
    return;
  }
  group.max_score = best_of(group.aggregation, worths);
  for (size_t i = group.first_case; i < group.end_case; ++i) {
    if (problem.cases[i].group != index) continue;
    throw UserError(problem.cases[i].input.path().string() +
                    ": DOMjudge does not count a test that is beside groups. Move it into one.");
  }
}

}  // namespace

std::string domjudge_setting(const fs::path& package, const std::string& key) {
  const std::string text = is_file(package / "domjudge-problem.ini") ? read_text(package / "domjudge-problem.ini") : "";
  const auto found = Pattern(R"(^[ \t]*)" + key + R"([ \t]*=[ \t]*['"]?([^'"\n;]*))").find(text);
  return found.empty() ? "" : std::string(trim(found[1]));
}

std::vector<Verdict> verdicts_named_by_domjudge(std::string_view word) {
  using enum Verdict;
  static const std::map<std::string, std::vector<Verdict>> verdicts = {
      {"correct", {AC}},         {"accepted", {AC}},
      {"wrong-answer", {WA}},    {"no-output", {WA}},
      {"timelimit", {TLE}},      {"time-limit-exceeded", {TLE}},
      {"run-error", {RTE, MLE}}, {"run-time-error", {RTE, MLE}},
      {"memory-limit", {MLE}},   {"output-limit", {OLE}},
      {"compiler-error", {CE}},  {"compile-error", {CE}}};
  const auto found = verdicts.find(replace_all(ascii_lower(word), "_", "-"));
  return found == verdicts.end() ? std::vector<Verdict>{} : found->second;
}

std::optional<Expectation> expectation_in_tags(const fs::path& solution, const Strings& texts, Strings& warnings) {
  Expectation rule{"its @EXPECTED_RESULTS@ or @EXPECTED_SCORE@"};
  for (const Tag& tag : tags_in(texts)) {
    const std::vector<Verdict> verdicts = tag.is_score ? std::vector<Verdict>{} : verdicts_in_tag(tag.value);
    if (!tag.is_score && verdicts.empty()) {
      warnings.push_back(solution.string() + ": `" + tag.value + "` is no result that a tag can expect");
    } else if (tag.is_score ? rule.score.has_value()
                            : !rule.final_verdicts.empty() && rule.final_verdicts != verdicts) {
      warnings.push_back(solution.string() + ": its tags disagree, so none is used. Keep one");
      return {};
    } else if (tag.is_score) {
      const double score = parse_number(tag.value).value_or(0);
      rule.score = {score, score};
      rule.score_tolerance = kTagRounding;
    } else {
      rule.final_verdicts = verdicts;
    }
  }
  return rule.score || !rule.final_verdicts.empty() ? std::optional(rule) : std::nullopt;
}

bool is_scored_as_domjudge_does(Problem& problem) {
  if (!problem.format.is_legacy() || !problem.is_scoring) return false;
  if (!problem.format.stated_scoring.empty()) return problem.format.stated_scoring == "domjudge";
  for (const fs::path& folder : list_folder(problem.reference_folder)) {
    for (const fs::path& solution : programs_in(folder)) {
      const std::set<Tag> tags = tags_in(texts_that_may_have_tags(solution));
      if (!tags.empty() && tags.rbegin()->is_score) return true;
    }
  }
  if (is_file(problem.folder / "domjudge-problem.ini")) {
    problem.warnings.push_back(problem.folder.string() +
                               ": it is scored by the package format's rules, and DOMjudge's differ. Say which you "
                               "mean in umpire.yaml: `scoring: kattis` or `scoring: domjudge`");
  }
  return false;
}

void apply_domjudge_rules(Problem& problem, const std::vector<Yaml>& settings) { apply_to_group(problem, 0, settings); }

/// Its own file may stand in for problem.yaml, in what is otherwise an ICPC package.
const PackageFormat kDomjudgeFormat = {
    [](const fs::path& folder) {
      return is_file(folder / "domjudge-problem.ini") && is_folder(folder / "data") && !is_file(folder / "problem.yml");
    },
    [](Problem& problem, const Loading& loading) { kIcpcFormat.read(problem, loading); },
    [](Problem& problem) { kIcpcFormat.read_outline(problem); }};

}  // namespace umpire
