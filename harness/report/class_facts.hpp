#pragma once

// What a report says of a class, beyond each result.

#include <array>

#include "judge/result.hpp"

namespace umpire {

/// One step from a raw score to the one that counts.
struct Adjustment {
  /// "credit", "weight", "late" or "by_hand".
  std::string kind;
  /// What it adds.
  double points = 0;
  std::string reason;
};

/// What one problem adds to a student's total under the instructor's policy.
struct PolicyGrade {
  std::string problem;
  /// Nothing if no work was graded.
  std::optional<double> raw;
  double score = 0;
  std::vector<Adjustment> adjustments;
  bool is_late = false;
  /// Nothing if it is on time, or only marked late.
  std::optional<double> late_seconds;
  /// The one that counts, from 1, and how many there were.
  size_t attempt = 0;
  size_t attempts = 0;

  bool is_by_hand() const { return !adjustments.empty() && adjustments.back().kind == "by_hand"; }
};

/// One row of a gradebook.
struct Student {
  std::string name;
  double total = 0;
  /// The problems with no submission.
  Strings missing;
  /// From the roster or the download.
  std::string id;
  /// The problems for which work came, or may have come, and has no grade.
  Strings ungraded;
  /// Only under a policy.
  std::vector<PolicyGrade> grades;
  /// The group whose work they share.
  std::string group;

  const PolicyGrade* grade_for(const std::string& problem) const;
};

/// Something about a class that its instructor should know. docs/gradebook.md lists the kinds.
struct Remark {
  std::string kind;
  std::string student;
  std::string problem;
  Strings files;
  std::string text;
};

/// How a download's names were read.
struct DownloadLayout {
  std::string download;
  std::string layout;
};

/// Wrong solutions that fail on much the same inputs.
struct Mistake {
  std::string problem;
  Strings students;
  /// The tests that all of them fail.
  Strings cases;
  /// The smallest input known to fail them all, and what the first of them made of it.
  Counterexample example;
  /// The test that the example is; empty if it was found otherwise.
  std::string example_case;
};

/// What a solution wrongly gave on one test.
struct WrongAnswer {
  std::string test;
  std::string answer;

  auto operator<=>(const WrongAnswer&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Whether the other text of a pair has it too, and if so whether most of the class does.
enum class Match : uint8_t { none, usual, rare };

std::string name_of(Match match);

/// A stretch of a source, and whether the other source of its pair has it too.
struct SourcePiece {
  std::string text;
  Match match = Match::none;
};

/// Two students whose work on one problem is alike.
struct SimilarPair {
  std::array<std::string, 2> students;
  std::string problem;
  double similarity = 0;
  std::array<std::string, 2> files;
  /// Those that both gave, and few others did.
  std::vector<WrongAnswer> same_wrong_answers;
  /// Only for the closest pairs.
  std::array<std::vector<SourcePiece>, 2> sources;
};

/// Students whom similar pairs link together.
struct SimilarGroup {
  std::string problem;
  Strings students;
  /// Of its closest pair.
  double similarity = 0;
};

}  // namespace umpire
