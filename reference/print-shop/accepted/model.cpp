#include <algorithm>
#include <vector>

long long solution(int pages, const std::vector<int>& seconds, int tray, int refill) {
  long long too_soon = 0;
  long long enough = static_cast<long long>(pages) * (seconds[0] + refill);
  while (enough - too_soon > 1) {
    const long long time = (too_soon + enough) / 2;
    long long printed = 0;
    for (const int each : seconds) {
      const long long cycle = tray * each + refill;
      printed += time / cycle * tray + std::min<long long>(tray, time % cycle / each);
    }
    (printed >= pages ? enough : too_soon) = time;
  }
  return enough;
}
