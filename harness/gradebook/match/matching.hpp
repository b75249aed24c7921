#pragma once

#include "gradebook/match/student_work.hpp"

namespace umpire {

/// What one student handed in for one problem.
struct Answer {
  size_t student = 0;
  size_t problem = 0;
  /// Oldest first.
  std::vector<HandIn> attempts;
  /// Files that could not be graded, and may be the real answer.
  Strings rivals;
};

/// Every file ends up in an answer or a remark. A file is built or run only if its path leaves a doubt.
class Matching {
 public:
  /// `files` must outlive it.
  Matching(const ClassFiles& files, const OpenProblems& problems, ThreadPool& pool);

  /// With what each is missing, and what is ungraded.
  const std::vector<Student>& students() const { return students_; }
  /// In the order of the students, then of the problems.
  const std::vector<Answer>& answers() const { return answers_; }
  const std::vector<Remark>& remarks() const { return remarks_; }
  /// Some code names no student.
  bool has_stray_work() const { return has_stray_work_; }

 private:
  void follow_the_class();
  void account_for(size_t student, const std::vector<Answer>& answers, const std::vector<PassedOver>& passed_over);
  void doubt_the_doubles(const ClassList& list);
  void remark(const std::string& kind, const std::string& student, std::optional<size_t> problem,
              const std::string& file, const std::string& text);

  const OpenProblems& problems_;
  TempFolder laid_out_;
  std::vector<std::unique_ptr<StudentWork>> works_;
  std::vector<Student> students_;
  std::vector<Answer> answers_;
  std::vector<Remark> remarks_;
  std::map<Strings, size_t> remark_places_;
  bool has_stray_work_ = false;
};

/// What would settle work that has no grade.
constexpr const char* kUngradedRemedy =
    "In a --policy file, name the answer under `answers`, give a score under `scores`, or list the file under `ignore`";

}  // namespace umpire
