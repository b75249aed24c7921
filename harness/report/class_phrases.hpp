#pragma once

// What the terminal, the page and the CSV all say of a class.

#include "report/report.hpp"

namespace umpire {

/// How one student stands on one problem.
struct GradeCell {
  /// The result that counts, if there is one.
  std::optional<size_t> result_index;
  Verdict verdict = Verdict::SKIP;
  /// After the policy. Nothing if there is no grade, which is not a zero.
  std::optional<double> score;
  Message caveat;
  bool is_ungraded = false;

  /// The verdict, "ungraded", "by hand" or "missing".
  Message status() const;
};

/// A row for each student, with a cell for each problem.
using GradeGrid = std::vector<std::vector<GradeCell>>;
GradeGrid grade_grid(const Report& report);

/// "2 d 3 h", "45 min" or "marked late"; empty if it is on time.
std::string lateness_text(const PolicyGrade& grade);
/// "-6.5 (10% for 1 day late)"
std::string adjustment_text(const Adjustment& adjustment);
/// Whether the policy did more than weigh it.
bool is_remarkable(const PolicyGrade& grade);
std::string similarity_text(double similarity);

}  // namespace umpire
