#pragma once

#include <cmath>
#include <map>
#include <memory>

#include "inputs/rules.hpp"
#include "language/signature.hpp"
#include "problem/data_file.hpp"
#include "problem/references.hpp"
#include "sandbox/facts.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {

constexpr double kUnbounded = HUGE_VAL;

struct Limits {
  /// 0 where the package leaves it to be inferred.
  double time_seconds = 0;
  double memory_mib = 2048;
  double output_mib = 8;
  double code_kib = 128;
  RunLimits compilation = {30, 60, 2048 * kMiB};
  RunLimits validation = {60, 120, 2048 * kMiB};
  double validation_output_mib = 8;
  int passes = 1;
  /// The margins that the time limit must leave, and the step that an inferred one is rounded up to.
  double accepted_to_limit = 2;
  double limit_to_too_slow = 1.5;
  double time_resolution = 1;
};

/// What a group passes down to its cases, and a case may override.
struct CaseSettings {
  Strings arguments;
  Strings validator_arguments;
  /// By input validator; "" stands for all of them.
  std::map<std::string, Strings> input_validator_arguments;

  bool operator==(const CaseSettings&) const = default;
};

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

  bool is_sample() const { return name.starts_with("sample/"); }
};

enum class Aggregation : uint8_t { all_or_nothing, sum, min, max, average };
enum class VerdictRule : uint8_t { first_error, worst_error, always_accept };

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

  // Only the legacy format has these.
  VerdictRule verdict_rule = VerdictRule::first_error;
  bool accepts_if_any = false;
  bool ignores_sample = false;
  double reject_score = 0;
  bool has_custom_grader = false;
  Strings grader_arguments;
};

/// Where the inputs of a sweep come from.
struct SweepSources {
  fs::path enumerator;
  fs::path random;
  /// An enumerated input is this many lines, or ends at a line that is `separator`.
  size_t lines = 1;
  std::string separator;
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
  fs::path folder;
  /// "legacy", "legacy-icpc", "2023-07-draft", "2025-09", or "plain" for a bare folder of tests.
  std::string version;

  bool is_scoring = false;
  bool is_interactive = false;
  bool has_legacy_scoring = false;
  /// A legacy validator gives each case its score.
  bool validator_scores = false;
  Limits limits;
  /// Empty for all.
  Strings languages;
  std::map<std::string, std::string> constants;
  Strings common_validator_arguments;
  /// The default validator then forgives white space only at the end of a line or of the output.
  bool spacing_counts = false;

  /// The root is first, and a group comes before its subgroups.
  std::vector<Group> groups;
  std::vector<Case> cases;
  /// For an input of our own making, while there are no cases to take them from.
  std::shared_ptr<const CaseSettings> bare_settings = std::make_shared<const CaseSettings>();

  /// Empty for the default validator.
  std::vector<fs::path> output_validators;
  fs::path grader;
  std::optional<Signature> signature;
  fs::path reference_folder;
  /// Empty until it is prepared for grading.
  std::vector<Reference> references;
  /// What an input may be; null if the package does not say.
  std::shared_ptr<const inputs::Rules> rules;
  /// The same as they are written, so that more can be added.
  std::vector<inputs::Written> written_layout;
  std::vector<inputs::Written> written_rules;
  /// The statement's constraints that no rule stands for.
  Strings unread;
  SweepSources sweep;
  std::vector<TestRecipe> test_recipes;
  /// `generate` makes hidden tests from the rules, since the package lists none to make.
  bool has_rule_tests = false;

  /// What the package asks for and we do not do.
  Strings warnings;
  /// Covers all that a grade depends on.
  std::string digest;
  /// Where an archive was unpacked.
  std::shared_ptr<TempFolder> unpacked;

  bool is_legacy() const { return version.starts_with("legacy"); }
  bool is_multi_pass() const { return limits.passes > 1; }
  /// Whether the validator decides alone, so that no solution's output is the answer.
  bool is_dialogue() const { return is_interactive || is_multi_pass(); }
  bool can_be_swept() const { return rules || !sweep.enumerator.empty() || !sweep.random.empty(); }
  bool has_only_samples() const;
  /// In the wanted language if the package has that.
  std::string title(const std::string& wanted = "en") const;
  /// Replaces each `{{name}}` by its constant.
  std::string with_constants(std::string text) const;
};

}  // namespace umpire
