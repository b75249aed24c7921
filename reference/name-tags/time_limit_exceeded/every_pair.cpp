#include <algorithm>
#include <string>
#include <vector>

int solution(const std::vector<std::string>& names) {
  int pairs = 0;
  for (size_t i = 0; i < names.size(); ++i) {
    for (size_t j = 0; j < i; ++j)
      pairs += std::is_permutation(names[i].begin(), names[i].end(), names[j].begin(), names[j].end()) ? 1 : 0;
  }
  return pairs;
}
