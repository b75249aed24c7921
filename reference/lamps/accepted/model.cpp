#include <algorithm>
#include <vector>

int solution(std::vector<int> houses, int reach) {
  std::sort(houses.begin(), houses.end());
  int lamps = 0;
  for (auto dark = houses.begin(); dark != houses.end(); ++lamps) {
    // The farthest house that still lights the first dark one.
    const int lamp = *(std::upper_bound(dark, houses.end(), *dark + reach) - 1);
    dark = std::upper_bound(dark, houses.end(), lamp + reach);
  }
  return lamps;
}
