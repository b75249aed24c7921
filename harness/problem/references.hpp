#pragma once

#include "problem/verdict.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace umpire {

struct Problem;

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
  std::optional<std::pair<double, double>> score;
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

  bool is_accepted() const { return name.starts_with("accepted/"); }
};

/// In name order. What is odd in submissions.yaml is added to `warnings`.
std::vector<Reference> read_references(const Problem& problem, Strings& warnings);

/// The format's globs: `*` stays within a folder, `{a,b}` is either, and a folder matches all below it.
Pattern glob_pattern(const std::string& glob);

}  // namespace umpire
