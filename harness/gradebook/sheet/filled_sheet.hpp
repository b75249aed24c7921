#pragma once

#include "gradebook/policy/policy.hpp"
#include "report/report.hpp"

namespace umpire {

/// A course site's sheet with the grades written in, ready to upload.
struct FilledSheet {
  /// In the encoding of the original, from which only the grades differ.
  std::string bytes;
  size_t filled = 0;
  /// What went into each column.
  Messages columns;
  /// Those of the kind "unplaced" have, or may have, a grade that is not in the sheet.
  std::vector<Remark> remarks;
};

/// A course site's own sheet, and the columns of it that take the grades.
class GradeSheet {
 public:
  /// `column` is a part of a column's heading, or empty; `downloads` are the names of what is being graded. Throws
  /// UserError if it is no such sheet, or if it is not clear which column to fill.
  GradeSheet(std::string bytes, const std::string& file_name, const ProblemNames& names, const std::string& column,
             const Strings& downloads);

  /// The report's first students are the sheet's, in its order.
  FilledSheet fill(const Report& report, bool fills_zero_for_missing) const;

 private:
  struct Target {
    GradeColumn column;
    /// Nothing for the total.
    std::optional<size_t> problem;
  };

  std::string bytes_;
  std::vector<TableRow> rows_;
  Roster roster_;
  std::vector<Target> targets_;
};

}  // namespace umpire
