#pragma once

#include "problem/verdict.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace umpire {

struct Problem;
struct Recipe;

/// One rule on what a reference solution must get.
struct Expectation {
  /// Where the rule is written, for messages.
  std::string origin;
  /// A glob of the groups or cases that it is about; empty for all.
  std::string scope;
  /// Every case must get one of these. Empty for any.
  std::vector<Verdict> permitted;
  /// Some case must get one of these.
  std::vector<Verdict> required;
  /// The verdict of the whole must be one of these. Empty for any.
  std::vector<Verdict> final_verdicts;
  /// One for each group of data/secret, in order. Empty for any.
  std::vector<Verdict> group_verdicts;
  std::optional<std::pair<double, double>> score;
  double score_tolerance = 1e-6;
  /// Part of some case's judge message.
  std::string message;
  bool bounds_time_from_below = false;
  bool bounds_time_from_above = false;
  /// The legacy format judges `accepted` and `partially_accepted` by the grader's verdict and score.
  enum class Overall : uint8_t { any, accepted, partially_accepted } overall = Overall::any;
};

/// A solution that comes with a package.
struct Reference {
  /// "accepted/model.cpp"
  std::string name;
  fs::path path;
  std::string language;
  std::string entry_point;
  bool is_model = false;
  /// It is not the package's, but was named on the command line. It may be a brute force.
  bool is_guest = false;
  std::vector<Expectation> expectations;

  /// Whether it is in accepted/, and no tag of its own says that it may fail.
  bool is_accepted() const;
};

/// In name order. What is odd in submissions.yaml is added to `warnings`.
std::vector<Reference> read_references(const Problem& problem, Strings& warnings);

/// Those of a solution's files, or of the one that it is.
Strings texts_that_may_have_tags(const fs::path& solution);

/// Gives it every solution that it can run, and whose language is unstated or one that it stands for.
void prefer_language(const Recipe& language, std::vector<Reference>& references);

/// The format's globs: `*` stays within a folder, `{a,b}` is either, and a folder matches all below it.
Pattern glob_pattern(const std::string& glob);

}  // namespace umpire
