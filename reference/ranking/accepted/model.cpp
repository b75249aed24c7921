#include <algorithm>
#include <utility>
#include <vector>

std::vector<int> solution(const std::vector<int>& solved, const std::vector<int>& penalty) {
  std::vector<std::pair<int, int>> keys(solved.size());
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = {-solved[i], penalty[i]};
  std::vector<std::pair<int, int>> order = keys;
  std::sort(order.begin(), order.end());
  std::vector<int> ranks(keys.size());
  for (size_t i = 0; i < keys.size(); ++i)
    ranks[i] = static_cast<int>(std::lower_bound(order.begin(), order.end(), keys[i]) - order.begin()) + 1;
  return ranks;
}
