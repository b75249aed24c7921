#pragma once

#include "library/catalogue.hpp"

namespace umpire {

/// How many problems were solved, by some label.
using SolvedCounts = std::vector<std::pair<std::string, size_t>>;

/// A problem that is worth another try. It points into the catalogue.
struct Retry {
  const CatalogueEntry* problem = nullptr;
  Message reason;
};

/// What a learner has solved, and what to do next.
struct LearnerProgress {
  size_t solved = 0;
  /// By the day of the first success, the latest first. A repository of solutions gives no days.
  SolvedCounts by_day;
  /// The easiest first.
  SolvedCounts by_level;
  /// The most first.
  SolvedCounts by_tag;
  /// The failed ones, then those that took many tries, then those solved long ago.
  std::vector<Retry> retries;
};

/// `now` is in seconds since 1970.
LearnerProgress progress_of(const Catalogue& all, double now);

}  // namespace umpire
