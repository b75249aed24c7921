#pragma once

// From a student's attempts to the score that counts. Nothing here grades.

#include "gradebook/policy/policy.hpp"

namespace umpire {

/// All that tells when a piece of work came.
struct Arrival {
  /// By the course site's own word.
  std::optional<ClockTime> stated;
  /// In seconds since 1970.
  int64_t file_time = 0;
  /// Most of the class has about that file time, or it is a clone's. So it may be only the time of the download.
  bool file_time_is_doubtful = true;
  /// Nothing if the site marks no work as late.
  std::optional<bool> is_marked_late;
  SiteExtension extension;
};

/// How an attempt stands to the student's others, whatever it scores.
struct Precedence {
  /// How many of them replace it. Files that came together do not replace each other.
  size_t replaced_by = 0;
  /// It counts only if a file with a better claim scores nothing.
  bool is_fallback = false;
  bool has_shortest_name = false;
};

/// All that a policy needs to know of one attempt.
struct AttemptFacts {
  Arrival arrival;
  double score = 0;
  /// How many of the hidden cases it passed, and how many there are. One that earned a part of its points counts so.
  double passed = 0;
  size_t cases = 0;
  bool is_judge_error = false;
  Precedence precedence;
};

/// For the instructor's eyes, after an assumption.
constexpr const char* kTimeRemedy = ". A policy can give the time under `handed_in`";

/// What a policy makes of one student's attempts at one problem.
struct Settlement {
  /// Its `attempt` is 0 if there was none.
  PolicyGrade grade;
  /// Lateness matters, and nothing tells whether the attempt was late.
  bool is_undated = false;
  /// It is in time only by an extension that was granted on the site.
  bool is_within_sites_extension = false;
  /// It is marked as late, and the score depends on a time that is not known.
  bool is_late_by_unknown_time = false;
  /// What had to be assumed of its lateness.
  std::string assumption;
};

/// `attempts` are in the order that they came, and `max_score` is the problem's own.
Settlement settle(const Policy& policy, size_t student, size_t problem, double max_score,
                  const std::vector<AttemptFacts>& attempts);

}  // namespace umpire
