#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

long long solution(const std::vector<std::string>& names) {
  std::unordered_map<std::string, int> seen;
  long long pairs = 0;
  for (std::string name : names) {
    std::sort(name.begin(), name.end());
    pairs += seen[name]++;
  }
  return pairs;
}
