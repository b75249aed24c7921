#include <cstddef>
#include <vector>

std::vector<int> solution(const std::vector<int>& solved, const std::vector<int>& penalty) {
  std::vector<int> ranks(solved.size(), 1);
  for (size_t i = 0; i < ranks.size(); ++i) {
    for (size_t j = 0; j < ranks.size(); ++j) {
      if (solved[j] > solved[i] || (solved[j] == solved[i] && penalty[j] < penalty[i])) ++ranks[i];
    }
  }
  return ranks;
}
