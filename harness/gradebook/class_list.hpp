#pragma once

#include "gradebook/naming.hpp"
#include "gradebook/roster.hpp"
#include "report/report.hpp"

namespace umpire {

/// Settles who is who: one person under two spellings is one student, and two with one name are two.
class ClassList {
 public:
  ClassList(const std::vector<Origin>& origins, const Roster& roster);

  /// The student's name in the gradebook; empty for a file that names nobody.
  const std::string& student_of(size_t file) const { return student_by_file_[file]; }
  /// The roster in its order, then the others by name.
  const std::vector<Student>& students() const { return students_; }
  const std::vector<Remark>& remarks() const { return remarks_; }

 private:
  Strings student_by_file_;
  std::vector<Student> students_;
  std::vector<Remark> remarks_;
};

}  // namespace umpire
