#pragma once

// What a package's format asks of judging and checking. A reader fills these in, so that no layer above need know which
// format it was.

#include <cstdint>
#include <string>

namespace umpire {

/// How cases come to have scores.
enum class Scheme : uint8_t {
  /// Each case is worth a share of its group, of which a validator may give a part.
  shares,
  /// A validator's score is taken as it is, and a group that is not accepted earns nothing.
  accepted_only,
  /// A validator's score is taken as it is, whatever the verdict.
  as_given,
};

/// Whether an output validator may write a score.
enum class ValidatorScores : uint8_t { allowed, refused, required };

/// What becomes of the scores that validators give.
struct ScoringRules {
  Scheme scheme = Scheme::shares;
  ValidatorScores validator_scores = ValidatorScores::allowed;
  /// If not, a score beside a rejection is a judge error.
  bool rejection_may_score = true;
  /// All of a case's points are a plain pass, even in a group that is all or nothing.
  bool full_share_passes = false;
  /// The checker has no other way to reject an output.
  bool no_points_rejects = false;
  /// A checker's points are a percentage of the case's.
  bool points_are_percent = false;
};

/// Where `generate` gets tests from.
enum class Generation : uint8_t { from_settings, as_listed, none };

/// What `verify` and `generate` may expect of a package.
struct AuthoringRules {
  /// It should have a statement, an input validator, and tests in each group.
  bool is_full_package = false;
  /// The margins around the time limit are a rule, and not advice.
  bool margins_bind = false;
  bool accepted_needs_full_marks = true;
  /// A solution may be in an older version of its language without saying so.
  bool may_have_old_languages = false;
  bool answers_are_optional = false;
  Generation generation = Generation::from_settings;
};

/// Which format a package is in. It is for the readers, and for `export`.
struct Format {
  /// "legacy", "legacy-icpc", "2023-07-draft", "2025-09", "polygon", "dmoj", or "plain" for a bare folder of tests.
  std::string version;
  /// Whose legacy scoring umpire.yaml asks for: "kattis", "domjudge" or nothing.
  std::string stated_scoring;
  /// problem.yaml has `validation: custom score`.
  bool validator_scores = false;

  bool is_legacy() const { return version.starts_with("legacy"); }
  bool is_icpc() const { return is_legacy() || version.starts_with("20"); }
};

}  // namespace umpire
