#include <algorithm>
#include <climits>
#include <set>
#include <utility>
#include <vector>

int solution(int n, const std::vector<std::vector<int>>& roads) {
  std::vector<std::vector<size_t>> roads_at(n + 1);
  for (size_t road = 0; road < roads.size(); ++road) {
    for (const int end : {0, 1}) roads_at[roads[road][end]].push_back(road);
  }
  int best = INT_MAX;
  for (size_t halved = 0; halved < roads.size(); ++halved) {
    std::vector<int> costs(n + 1, INT_MAX);
    for (std::set<std::pair<int, int>> queue = {{0, 1}}; !queue.empty();) {
      const auto [cost, town] = queue.extract(queue.begin()).value();
      if (cost >= costs[town]) continue;
      costs[town] = cost;
      for (const size_t road : roads_at[town])
        queue.emplace(cost + roads[road][2] / (road == halved ? 2 : 1), roads[road][0] + roads[road][1] - town);
    }
    best = std::min(best, costs[n]);
  }
  return best;
}
