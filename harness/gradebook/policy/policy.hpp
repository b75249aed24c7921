#pragma once

// The instructor's rules. docs/policy.md describes the file.

#include "gradebook/roster/class_list.hpp"
#include "gradebook/roster/clock_time.hpp"
#include "support/yaml.hpp"

namespace umpire {

/// Which of several attempts gives the grade.
enum class CountedAttempt : uint8_t { last, best, last_on_time };

/// What becomes of work that Moodle packs though it was never submitted.
enum class Drafts : uint8_t { undecided, graded, ignored };

/// What each period of lateness costs.
struct LatePenalty {
  /// Of what was earned.
  double percent = 0;
  /// It is taken again for each "day" or "hour" that has begun; empty for once.
  std::string period;
  double most_percent = 100;
  double grace_seconds = 0;
};

/// One student's extension, time of handing in, or score.
struct StudentRule {
  Yaml student;
  /// Nothing for every problem.
  std::optional<size_t> problem;
  std::optional<ClockTime> time;
  /// Days, or a score.
  double number = 0;
  std::string reason;
  /// Set by find_students().
  size_t index = 0;
};

/// The instructor's word on whose a file is, and what it answers.
struct FileRule {
  Yaml file;
  Yaml student;
  std::optional<size_t> problem;
  const Recipe* language = nullptr;
};

/// An instructor's rules for turning scores into points. docs/policy.md describes the file.
struct Policy {
  bool is_given = false;
  /// One for each problem, or none.
  std::vector<double> weights;
  bool credits_each_case = false;
  CountedAttempt attempt = CountedAttempt::last;
  std::map<size_t, ClockTime> deadlines;
  LatePenalty late;
  bool fills_zero_for_missing = false;
  Drafts drafts = Drafts::undecided;
  /// Each has the group's name as its key, and lists the members.
  std::vector<Yaml> groups;
  Strings ignored;
  std::vector<FileRule> answers;
  std::vector<StudentRule> extensions;
  std::vector<StudentRule> handed_in;
  std::vector<StudentRule> scores;
};

/// `max_scores` are the problems'. Throws UserError.
Policy parse_policy(const Yaml& file, const ProblemNames& names, const std::vector<double>& max_scores);

/// Throws UserError unless `name` means exactly one student.
size_t student_meant_by(const Yaml& name, const ClassList& list);
/// Finds the student of each rule. Throws UserError, also if two rules are about the same thing.
void find_students(Policy& policy, const ClassList& list);

/// Null if there is none. One for the problem comes before one for every problem.
const StudentRule* rule_for(const std::vector<StudentRule>& rules, size_t student, size_t problem);

}  // namespace umpire
