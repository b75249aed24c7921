#include "hosting/scoreboard.hpp"

namespace umpire {
namespace {

Standing standing_of(size_t participant, const std::vector<Attempt>& timeline) {
  Standing standing{participant};
  for (const Attempt& attempt : timeline) {
    ScoreCell& cell = standing.cells[attempt.problem];
    ++cell.attempts;
    cell.ungraded += attempt.verdict == Verdict::SKIP || attempt.verdict == Verdict::JE ? 1 : 0;
    if (!attempt.counts) continue;
    cell.best = attempt;
    cell.seconds = attempt.seconds;
    for (const Attempt& other : timeline) {
      if (other.problem == attempt.problem && other.score == attempt.score && !other.is_late)
        cell.seconds = std::min(cell.seconds, other.seconds);
    }
    standing.total += attempt.score;
    if (attempt.score != 0) standing.seconds = std::max(standing.seconds, cell.seconds);
  }
  return standing;
}

}  // namespace

std::vector<Standing> standings_of(const std::vector<std::vector<Attempt>>& timelines) {
  std::vector<Standing> standings;
  standings.reserve(timelines.size());
  for (const std::vector<Attempt>& timeline : timelines) standings.push_back(standing_of(standings.size(), timeline));
  // Rounded, so that 0.1 + 0.2 ties with 0.3.
  const auto place = [](const Standing& one) { return std::pair(-std::round(one.total * 1e6), one.seconds); };
  std::stable_sort(standings.begin(), standings.end(),
                   [&](const Standing& a, const Standing& b) { return place(a) < place(b); });
  for (size_t i = 0; i < standings.size(); ++i)
    standings[i].rank = i > 0 && place(standings[i]) == place(standings[i - 1]) ? standings[i - 1].rank : i + 1;
  return standings;
}

}  // namespace umpire
