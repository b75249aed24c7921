#include <algorithm>
#include <vector>

int solution(const std::vector<int>& pay, int most) {
  // best[run]: the most earned so far, with the last `run` days worked. A run that cannot be is no better than a
  // shorter one, so it needs no mark.
  std::vector<int> best(most + 1);
  for (const int today : pay) {
    const int rested = *std::max_element(best.begin(), best.end());
    for (int run = most; run > 0; --run) best[run] = best[run - 1] + today;
    best[0] = rested;
  }
  return *std::max_element(best.begin(), best.end());
}
