#pragma once

// What a file's path says about who sent it and for which problem.

#include "gradebook/match/problem_names.hpp"

namespace umpire {

/// The site that a download came from.
enum class CourseSite : uint8_t { none, moodle, canvas, blackboard, classroom };

/// How a path names a problem. A later way is surer.
enum class Naming : uint8_t { none, by_folder, by_file, by_policy };

/// What a file's path says of its student, its problem and its time.
struct Origin {
  /// Empty if the path names nobody.
  std::string student;
  /// The path as the student chose it.
  Strings own_path;
  std::optional<size_t> problem;
  Naming naming = Naming::none;
  /// The number of a BaekjoonHub folder, even if it is none of our problems.
  std::string lesson;

  CourseSite site = CourseSite::none;
  /// The site's id or login for the student.
  std::string account;
  /// Tells the assignments in one run apart.
  std::string assignment;
  /// Moodle's name for the student's folder, or the start of each of their files.
  std::string site_name;
  /// Blackboard's time for the attempt.
  std::string attempt_time;
  /// The group that handed it in, of which the student is a member.
  std::string group;
  /// Canvas numbers files as they arrive, and Autolab each student's versions.
  double upload_number = 0;
  /// GitHub Classroom sometimes makes several repositories for one student, and numbers all but the first.
  double repository = 0;
  bool is_late = false;
  /// It is a page with what the student typed into the site.
  bool is_typed = false;
  bool is_receipt = false;
};

/// For a path that people named. `owner` is the student to take when the download is itself one person's repository.
Origin origin_of(const Strings& parts, const ProblemNames& names, const std::string& owner);

/// Looks for the problem in `origin.own_path`.
void find_problem_in_own_path(const ProblemNames& names, Origin& origin);

}  // namespace umpire
