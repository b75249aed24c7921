#pragma once

#include <functional>

#include "judge/result.hpp"
#include "problem/problem.hpp"
#include "report/class_facts.hpp"
#include "report/locale.hpp"

namespace umpire {

/// What a report says of a problem.
struct ProblemInfo {
  std::string id;
  std::string title;
  double max_score = 0;
  std::string digest;
  /// Only in the review of a practice session.
  std::string model_name;
  std::string model_source;
  /// Only in a list of problems.
  int level = 0;
  std::string topic;
  /// Only under an instructor's policy: what it adds to a total at most.
  std::optional<double> weight;
  /// Only in a list of problems: "unsolved", "failed" or "solved", and what the site called its level.
  std::string status;
  std::string level_name;
  Strings tags;
};

ProblemInfo info_of(const Problem& problem, const Locale& locale);

/// One thing that `verify` looked at.
struct Check {
  enum class Status : uint8_t { passed, failed, warning, skipped };

  std::string problem;
  std::string name;
  Status status = Status::passed;
  std::string message;
  std::string file;
};

std::string name_of(Check::Status status);

/// A mutant of a model that passes all the tests.
struct Survivor {
  std::string problem;
  std::string file;
  size_t line = 0;
  std::string change;
  /// The start of a valid input that it fails; empty if none was found.
  std::string input;
  /// If none was: how many inputs the search tried.
  size_t searched = 0;
};

/// How many mutants of the models the tests reject. Those that do not compile are not counted.
struct Strength {
  size_t mutants = 0;
  size_t killed = 0;
  std::vector<Survivor> survivors;

  void add(const Strength& other);
};

/// One submit of a practice session.
struct Attempt {
  size_t number = 0;
  std::string problem;
  /// Since the start.
  double seconds = 0;
  bool is_late = false;
  /// It is the best one made in time.
  bool counts = false;
  Verdict verdict = Verdict::JE;
  double score = 0;
  double max_score = 0;
  Tested tested = Tested::full;
  /// It passed the tests, but a review found an input that it fails.
  bool is_refuted = false;
};

/// The time and the attempts of a practice session that is over.
struct SessionReview {
  double minutes = 0;
  double used_seconds = 0;
  std::vector<Attempt> attempts;
};

/// What any command has to say. Results are fetched one at a time, so that a large class need not fit in memory.
struct Report {
  std::string command;
  std::string version;
  std::string isolation;
  std::vector<ProblemInfo> problems;
  size_t result_count = 0;
  std::function<Result(size_t)> result_at;
  std::vector<Student> students;
  std::vector<Remark> remarks;
  std::vector<Check> checks;
  std::optional<Strength> strength;
  std::optional<SessionReview> session;
  std::vector<DownloadLayout> layouts;
  /// The most students first.
  std::vector<Mistake> mistakes;
  /// The closest first.
  std::vector<SimilarPair> pairs;
  std::vector<SimilarGroup> groups;

  void hold_results(std::vector<Result> results);
  void for_each_result(const std::function<void(const Result&)>& visit) const;
  bool is_gradebook() const { return command == "gradebook"; }
  bool is_replay() const { return command == "replay"; }
  bool is_similar() const { return command == "similar"; }
  bool has_policy() const { return !problems.empty() && problems[0].weight; }
  /// The highest total; infinite if a problem has no bound.
  double full_marks() const;
};

Report new_report(const std::string& command, Isolation isolation);

}  // namespace umpire
