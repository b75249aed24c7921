#pragma once

// A practice session as it is kept in its folder. Each file is written whole and never changed by two
// hands, so no lock is needed and a crash loses nothing.

#include "judge/public_result.hpp"
#include "report/locale.hpp"
#include "support/files.hpp"

namespace umpire {

/// One of a session's problems, and where its package is.
struct SessionProblem {
  /// Also the name of its folder in the session.
  std::string id;
  /// Where its package is, absolutely and from the session's folder; empty for a built-in one.
  std::string package;
  std::string relative_package;
};

/// What may become known of an attempt after it was made.
enum class AttemptMark : uint8_t {
  /// The learner stopped its grading.
  stopped,
  /// It passed the tests, but a review found an input that it fails.
  refuted,
};

/// A submit as it is kept on disk, graded or not.
struct StoredAttempt {
  size_t number = 0;
  std::string problem;
  double seconds = 0;
  bool is_late = false;
  fs::path source;
  /// Without anything hidden. Absent until it has been graded.
  std::optional<Result> result;
  /// Chosen by the sender, so that sending it again makes no second attempt; may be empty.
  std::string key;
  bool is_refuted = false;

  /// Where its own review is kept, in daily practice.
  fs::path review_file() const { return source.parent_path() / "review.json"; }
};

/// A submit that has arrived, and is not yet stored.
struct NewAttempt {
  std::string problem;
  std::string file_name;
  std::string content;
  /// In seconds since 1970.
  double arrived_at = 0;
  std::string key;
};

double seconds_since_1970();

/// A timed practice test, or the daily practice of one problem, as its folder holds it.
struct Session {
  /// The `minutes` of daily practice.
  static constexpr double kNoClock = 0;

  /// The session that `folder` is in. Throws UserError.
  static Session around(const fs::path& folder);
  static Session at(const fs::path& folder);
  static bool is_at(const fs::path& folder);

  /// Saves it, with its clock starting now.
  void begin();
  /// Stops the clock; later attempts are late. Throws UserError if it has none.
  void end();

  bool is_timed() const { return minutes != kNoClock; }
  double seconds_used() const;
  double seconds_left() const { return minutes * 60 - seconds_used(); }
  /// What load_problem() takes.
  std::string package_of(const SessionProblem& problem) const;

  /// Throws UserError if it is not in the session.
  const SessionProblem& problem_named(const std::string& id) const;

  std::vector<size_t> attempt_numbers() const;
  StoredAttempt attempt(size_t number) const;
  std::vector<StoredAttempt> attempts() const;
  /// Keeps a copy of the source, and the time, before any grading.
  StoredAttempt record_attempt(const NewAttempt& attempt) const;
  StoredAttempt record_attempt(const std::string& problem, const fs::path& source) const;
  void record_result(const StoredAttempt& attempt, const PublicResult& result, const Locale& reader) const;
  bool has_result(size_t attempt) const;
  void mark(size_t attempt, AttemptMark mark) const;
  bool is_marked(size_t attempt, AttemptMark mark) const;
  /// The attempt is then ungraded again, and the review unmade.
  void forget_result(const StoredAttempt& attempt) const;
  fs::path review_file() const;

  fs::path folder;
  double minutes = 0;
  std::string language;
  /// Empty to follow the environment.
  std::string locale;
  std::vector<SessionProblem> problems;
  /// In seconds since 1970.
  double began_at = 0;
  std::optional<double> ended_at;
};

}  // namespace umpire
