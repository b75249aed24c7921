#pragma once

#include <cmath>
#include <map>
#include <memory>

#include "inputs/syntax/rules.hpp"
#include "language/program.hpp"
#include "problem/allowance.hpp"
#include "problem/data_file.hpp"
#include "problem/format_rules.hpp"
#include "problem/references.hpp"
#include "query/schema.hpp"
#include "sandbox/facts.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {

constexpr double kUnbounded = HUGE_VAL;
constexpr double kFullScore = 100;
constexpr double kLargestOutputMib = 1024;

/// What a solution, and each of the package's own programs, may use.
struct Limits {
  /// 0 where the package leaves it to be inferred.
  double time_seconds = 0;
  double memory_mib = 2048;
  double output_mib = 8;
  double code_kib = 128;
  /// If not, the limit is each judge's own, and the package's solutions are not held to ours.
  bool states_code_limit = false;
  RunLimits compilation = {30, 60, 2048 * kMiB};
  RunLimits validation = {60, 120, 2048 * kMiB};
  double validation_output_mib = 8;
  int passes = 1;
  /// The margins that the time limit must leave, and the step that an inferred one is rounded up to.
  double accepted_to_limit = 2;
  double limit_to_too_slow = 1.5;
  double time_resolution = 1;
  LimitsByLanguage by_language;
};

/// What the default validator makes of lines and order. The package format has only the first; the rest are DMOJ's.
enum class Comparison : uint8_t {
  same_tokens,
  /// The same tokens on each line that has any.
  same_lines,
  /// The same text but for white space at the end of a line; then also but for empty lines.
  trimmed_lines,
  filled_lines,
  any_line_order,
  any_token_order,
  any_letter_order,
};

/// What the default validator makes of the white space between tokens. That at the end of a line is always forgiven.
enum class Spacing : uint8_t {
  any,
  /// A line's end may stand for a space and the reverse, as on Baekjoon, but their number counts.
  counted,
  exact,
};

/// As umpire.yaml has them, in the order of Spacing.
inline const Strings kSpacingNames = {"any", "counted", "exact"};

/// What a group passes down to its cases, and a case may override.
struct CaseSettings {
  Strings arguments;
  Strings validator_arguments;
  /// By input validator; "" stands for all of them.
  std::map<std::string, Strings> input_validator_arguments;
  /// The only output validator that is run; empty for all.
  fs::path validator;
  Comparison comparison = Comparison::same_tokens;

  bool operator==(const CaseSettings&) const = default;
};

/// One test.
struct Case {
  /// "secret/small/03"
  std::string name;
  size_t group = 0;
  DataFile input;
  DataFile answer;
  /// An output that the package says is right, or in invalid_output/ wrong.
  DataFile output;
  /// Its `.files` folder, if it has one.
  std::string files;
  std::string hint;
  std::shared_ptr<const CaseSettings> settings;
  double max_score = 0;
  /// `generate` took its answer from the model, and no other solution has given it.
  bool is_unconfirmed = false;
  /// What contestants see in place of the input and the answer, where the package has that.
  DataFile shown_input;
  DataFile shown_answer;

  bool is_sample() const { return name.starts_with("sample/"); }
};

/// How a group's score follows from those of its parts.
enum class Aggregation : uint8_t { all_or_nothing, sum, min, max, average };
/// How a group's verdict follows from those of its parts.
enum class VerdictRule : uint8_t { first_error, worst_error, always_accept };

/// Cases and subgroups that are scored together.
struct Group {
  /// Empty for the root.
  std::string name;
  size_t parent = 0;
  std::vector<size_t> children;
  /// Its cases and its subgroups' are [first_case, end_case).
  size_t first_case = 0;
  size_t end_case = 0;

  Aggregation aggregation = Aggregation::all_or_nothing;
  double max_score = 0;
  bool stops_at_failure = true;
  /// Groups that must pass for this one to be run.
  std::vector<size_t> required;
  /// If it fails, nothing after it in its parent is run.
  bool is_gate = false;
  /// What it earns if all its cases pass and no validator scores them, whatever their number.
  std::optional<double> flat_score;

  // Only the legacy format has these.
  VerdictRule verdict_rule = VerdictRule::first_error;
  bool accepts_if_any = false;
  bool ignores_sample = false;
  double reject_score = 0;
  /// The lowest and the highest that its author expects it to score.
  std::pair<double, double> range = {-kUnbounded, kUnbounded};
  bool has_custom_grader = false;
  Strings grader_arguments;
};

/// Where the inputs of a sweep come from.
struct SweepSources {
  fs::path enumerator;
  /// The seed chooses among them.
  std::vector<fs::path> random;
  /// An enumerated input is this many lines, or ends at a line that is `separator`.
  size_t lines = 1;
  std::string separator;
  /// A testlib validator that may be run backwards, to make inputs; else empty.
  fs::path validator;
  /// umpire.yaml forbids that, since the validator takes inputs that the problem does not allow.
  bool is_validator_loose = false;

  const fs::path& random_for(uint64_t seed) const { return random.at(seed % random.size()); }
};

/// How `umpire generate` makes some of the tests.
struct TestRecipe {
  /// Below data/.
  std::string folder;
  fs::path generator;
  Strings arguments;
  /// The generator runs this many times, with the seeds 1, 2, and so on.
  size_t count = 1;
};

/// A test that the package lists, and whose input or answer is not there.
struct UnmadeTest {
  fs::path input;
  fs::path answer;
  /// Empty if the input cannot be made.
  fs::path generator;
  Strings arguments;
  std::shared_ptr<const CaseSettings> settings;
};

/// What the statement says of answers, where no validator stands for it.
enum class Answers : uint8_t {
  one,
  several,
  /// The outer array may be in any order. Whether the inner ones may is not known.
  any_order,
  /// It speaks of any order, but may not mean the answer's.
  unclear_order,
  /// Only the outer array may be in any order; for a program, the lines.
  any_outer_order,
  /// The arrays at every level may; for a program, the tokens.
  any_order_at_all,
};

/// As umpire.yaml has them, in the order of Answers.
inline const Strings kAnswersNames = {"one",           "several",         "any_order",
                                      "unclear_order", "any_outer_order", "any_order_at_all"};

/// The files that a program uses in place of standard input and output; each is empty if it does not.
struct NamedFiles {
  std::string input;
  std::string output;

  bool empty() const { return input.empty() && output.empty(); }
};

/// A package of any version, read whole.
struct Problem {
  /// The name of its folder.
  std::string id;
  /// By language; "" where the package does not say which.
  std::map<std::string, std::string> titles;
  Strings aliases;
  /// 0 and empty where the package does not say.
  int level = 0;
  std::string topic;
  /// Its page on the site that it is from; else empty.
  std::string url;
  fs::path folder;
  Format format;
  ScoringRules scoring;
  AuthoringRules authoring;
  /// What it was read from, besides problem.yaml and umpire.yaml.
  std::vector<fs::path> settings_files;
  /// By language, where the package lists them.
  std::map<std::string, fs::path> statements;

  bool is_scoring = false;
  bool is_interactive = false;
  /// A lower score is the better one.
  bool is_minimised = false;
  Limits limits;
  /// Empty for all.
  Strings languages;
  std::map<std::string, std::string> constants;
  Strings common_validator_arguments;
  Spacing spacing = Spacing::any;

  /// The root is first, and a group comes before its subgroups.
  std::vector<Group> groups;
  std::vector<Case> cases;
  /// For an input of our own making, while there are no cases to take them from.
  std::shared_ptr<const CaseSettings> bare_settings = std::make_shared<const CaseSettings>();

  /// Empty for the default validator.
  std::vector<fs::path> output_validators;
  /// More of their sources.
  std::vector<fs::path> validator_companions;
  /// Set if the format says how its programs are called.
  std::optional<Convention> convention;
  /// For a format that lists these, rather than keep them in folders.
  std::vector<fs::path> listed_input_validators;
  std::vector<Reference> listed_references;
  /// By the folder of data/ that an ICPC package would have them in.
  std::map<std::string, std::vector<Case>> listed_validator_tests;
  std::vector<UnmadeTest> unmade_tests;
  fs::path grader;
  Task task;
  fs::path reference_folder;
  /// Empty until it is prepared for grading.
  std::vector<Reference> references;
  /// Set as it is prepared for grading, by whatever will build its programs.
  ToolchainTest has_toolchain;
  /// What an input may be; null if the package does not say.
  std::shared_ptr<const inputs::Rules> rules;
  /// In their place for a query: its tables, narrowed by the rules. Else null.
  std::shared_ptr<const query::Schema> schema;
  /// The same as they are written, so that more can be added.
  std::vector<inputs::Written> written_layout;
  std::vector<inputs::Written> written_rules;
  /// The statement's constraints that no rule stands for.
  Strings unread;
  /// The files of tests that were made from the rules in spite of those, and that no second solution agrees on.
  std::vector<fs::path> set_aside;
  Answers answers = Answers::one;
  NamedFiles named_files;
  SweepSources sweep;
  std::vector<TestRecipe> test_recipes;
  /// `generate` makes hidden tests from the rules, since the package lists none to make.
  bool has_rule_tests = false;

  /// Set if the package says how far its hidden tests go.
  std::optional<Tested> stated_reach;
  /// Its hidden tests are not the site's own, so a failure counts only if the accepted solutions bear it out.
  bool is_unofficial = false;
  /// For a package in the library's cache: the name or the folder that gives it again, and what keeps it there.
  std::string made_from;
  std::shared_ptr<const void> claim;

  /// What the package asks for and we do not do.
  Strings warnings;
  /// Covers all that a grade depends on.
  std::string digest;
  /// Where an archive was unpacked.
  std::shared_ptr<TempFolder> unpacked;
  /// The same for one that holds only its tests.
  std::shared_ptr<TempFolder> unpacked_data;

  bool is_multi_pass() const { return limits.passes > 1; }
  /// Whether the validator decides alone, so that no solution's output is the answer.
  bool is_dialogue() const { return is_interactive || is_multi_pass(); }
  /// Whether an input is the arguments of a function or a class.
  bool takes_arguments() const { return task.is_callable() && !is_dialogue(); }
  bool can_be_swept() const { return rules || schema || !sweep.enumerator.empty() || !sweep.random.empty(); }
  /// Whether an answer other than the stored one may be right, with no validator to say so.
  bool has_open_answers() const {
    return answers != Answers::one && answers < Answers::any_outer_order && output_validators.empty();
  }
  /// Whether it is a site's problem, whose hidden tests are made from its statement's constraints.
  bool is_imported() const { return has_rule_tests && !url.empty(); }
  /// Whether an input is valid only with some answers of the model.
  bool has_result_rules() const;
  bool has_only_samples() const;
  Tested tested() const;
  bool allows(const Recipe& language) const;
  /// In the wanted language if the package has that.
  std::string title(const std::string& wanted = "en") const;
  /// Replaces each `{{name}}` by its constant.
  std::string with_constants(std::string text) const;
};

/// Whether the statement shows something else in place of the case's input or answer.
inline bool is_for_judges(const Problem& problem, const Case& test) {
  return problem.is_interactive || test.shown_input.exists() || test.shown_answer.exists();
}

}  // namespace umpire
