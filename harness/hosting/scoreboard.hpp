#pragma once

#include "report/report.hpp"

namespace umpire {

/// How one person stands on one problem.
struct ScoreCell {
  size_t attempts = 0;
  size_t ungraded = 0;
  /// The one that counts.
  std::optional<Attempt> best;
  /// When they first had that score.
  double seconds = 0;
};

/// One participant's row of the scoreboard.
struct Standing {
  size_t participant = 0;
  /// From 1. Those with one total, reached at one time, share it.
  size_t rank = 0;
  double total = 0;
  double seconds = 0;
  std::map<std::string, ScoreCell> cells;
};

/// The highest total first; of equal ones, whoever reached it sooner. There is a timeline for each participant.
std::vector<Standing> standings_of(const std::vector<std::vector<Attempt>>& timelines);

}  // namespace umpire
