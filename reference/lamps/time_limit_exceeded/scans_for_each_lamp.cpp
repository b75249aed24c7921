#include <algorithm>
#include <climits>
#include <vector>

int solution(const std::vector<int>& houses, int reach) {
  for (int lamps = 0, lit = -1;; ++lamps) {
    int dark = INT_MAX;
    for (const int house : houses) dark = house > lit ? std::min(dark, house) : dark;
    if (dark == INT_MAX) return lamps;
    for (const int house : houses) lit = house <= dark + reach ? std::max(lit, house + reach) : lit;
  }
}
