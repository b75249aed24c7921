#include <functional>
#include <queue>
#include <utility>
#include <vector>

// Town t is vertex t while the coupon is in hand, and n + t once it is spent.
int solution(int n, const std::vector<std::vector<int>>& roads) {
  using Step = std::pair<int, int>;
  std::vector<std::vector<Step>> steps(2 * n + 1);
  for (const std::vector<int>& road : roads) {
    for (const int end : {0, 1}) {
      steps[road[end]].emplace_back(road[2], road[1 - end]);
      steps[road[end]].emplace_back(road[2] / 2, n + road[1 - end]);
      steps[n + road[end]].emplace_back(road[2], n + road[1 - end]);
    }
  }
  std::vector<bool> is_settled(steps.size());
  std::priority_queue<Step, std::vector<Step>, std::greater<>> queue;
  queue.emplace(0, 1);
  while (queue.top().second != 2 * n) {
    const auto [cost, vertex] = queue.top();
    queue.pop();
    if (is_settled[vertex]) continue;
    is_settled[vertex] = true;
    for (const auto& [toll, next] : steps[vertex]) queue.emplace(cost + toll, next);
  }
  return queue.top().first;
}
