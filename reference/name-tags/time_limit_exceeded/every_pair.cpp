#include <algorithm>
#include <string>
#include <vector>

long long solution(const std::vector<std::string>& names) {
  long long pairs = 0;
  std::vector<int> earlier;
  for (const std::string& name : names) {
    int magnets = 0;
    for (const char letter : name) magnets += 1 << (3 * (letter - 'a'));
    pairs += std::count(earlier.begin(), earlier.end(), magnets);
    earlier.push_back(magnets);
  }
  return pairs;
}
